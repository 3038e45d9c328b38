import type { Engine } from '@standin/core/pixels/tesseract';
import browser from 'webextension-polyfill';
import { z } from 'zod';

const PAGE = 'ocr/offscreen.html';

const Request = z.object({ type: z.literal('ocr.recognize'), image: z.base64() });

let opening: Promise<void> | undefined;

/** The service worker's end: has the offscreen document do the work, and opens it if need be. */
export const recognizeOffscreen: Engine = async (image) => {
  await (opening ??= open().finally(() => (opening = undefined)));
  const request: z.infer<typeof Request> = { type: 'ocr.recognize', image: z.util.uint8ArrayToBase64(image) };
  return z.string().parse(await browser.runtime.sendMessage(request));
};

/** The offscreen document's end. It answers only the add-on's own pages: a content script has its page's URL. */
export function serve(engine: Engine): void {
  browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) => {
    const request = Request.safeParse(message);
    if (!request.success || !sender.url?.startsWith(browser.runtime.getURL(''))) return undefined;
    return engine(z.util.base64ToUint8Array(request.data.image));
  });
}

async function open(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({
    url: PAGE,
    reasons: ['WORKERS'],
    justification: 'Reads the text in pictures, on this computer, so that personal data in them can be covered.',
  });
}
