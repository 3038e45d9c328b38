// How each browser photographs a tab that may not be in front.
import { within } from '@standin/core/async';
import browser from 'webextension-polyfill';

const CAPTURE_MS = 5000;

export interface Camera {
  /** Keeps the tab ready until `released` aborts. `onCancel` is called if the user takes it away. */
  attach(tabId: number, released: AbortSignal, onCancel: () => void): Promise<void>;
  /** The viewport as a data URL, in device pixels. */
  capture(tabId: number): Promise<string>;
}

const firefox: Camera = {
  attach: async () => {},
  capture: (tabId) => browser.tabs.captureTab(tabId, { format: 'png' }),
};

const chromium: Camera = {
  async attach(tabId, released, onCancel) {
    const target = { tabId };
    await chrome.debugger.attach(target, '1.3');
    const onDetach = (source: chrome.debugger.Debuggee) => void (source.tabId === tabId && onCancel());
    chrome.debugger.onDetach.addListener(onDetach);
    released.addEventListener('abort', () => {
      chrome.debugger.onDetach.removeListener(onDetach);
      chrome.debugger.detach(target).catch(() => undefined);
    });
    // A tab in the background draws, and takes focus, only with both of these. The screencast's frames are ignored.
    await chrome.debugger.sendCommand(target, 'Emulation.setFocusEmulationEnabled', { enabled: true });
    await chrome.debugger.sendCommand(target, 'Page.startScreencast', {
      maxWidth: 16,
      maxHeight: 16,
      everyNthFrame: 1000,
    });
  },
  async capture(tabId) {
    const shot = await chrome.debugger.sendCommand({ tabId }, 'Page.captureScreenshot', {
      format: 'png',
      optimizeForSpeed: true,
    });
    return `data:image/png;base64,${(shot as { data: string }).data}`;
  },
};

export const camera = __BROWSER__ === 'firefox' ? firefox : chromium;

export async function decode(dataUrl: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(dataUrl)).blob());
}

export const photograph = async (tabId: number): Promise<ImageBitmap> =>
  decode(await within(CAPTURE_MS, camera.capture(tabId), 'The browser gave no picture of the tab.'));
