import type { Failure } from '@standin/core/failure';
import type { Channel } from '@standin/core/protocol/rpc';
import browser, { type Runtime } from 'webextension-polyfill';

/** `explain` turns the browser's reason for closing the port into a failure for people. */
export function portChannel(port: Runtime.Port, explain?: (reason: string) => Failure): Channel {
  return {
    send(message) {
      try {
        port.postMessage(message);
      } catch {
        // The port has just closed, and `onDisconnect` will fail the calls in flight.
      }
    },
    listen(receive, close) {
      port.onMessage.addListener(receive);
      port.onDisconnect.addListener(() => {
        // Firefox puts the reason on the port, Chromium in `lastError`, which must be read or it is logged.
        const reason = port.error?.message ?? browser.runtime.lastError?.message ?? '';
        close(explain?.(reason));
      });
    },
  };
}
