// Joins the add-on's pages to the host, and lends the host the browser. It keeps nothing.
import { Failure } from '@standin/core/failure';
import { addonApi } from '@standin/core/protocol/addon';
import { chunked } from '@standin/core/protocol/chunks';
import { clientApi, hostApi } from '@standin/core/protocol/host';
import { HOST_NAME } from '@standin/core/protocol/names';
import { connect, eachMethod, type Connection, type Remote } from '@standin/core/protocol/rpc';
import type { Task } from '@standin/core/protocol/task';
import browser from 'webextension-polyfill';
import { portChannel } from '../channel.ts';
import { signalState } from './attention.ts';
import { onFillWanted } from './fill-triggers.ts';
import { createHands } from './hands.ts';

const pages = new Set<Remote<typeof clientApi>>();
let connection: Connection<typeof hostApi> | undefined;

const ignore = () => undefined;

function explainClosing(reason: string): Failure {
  return /no such native|not found|forbidden/i.test(reason)
    ? new Failure(
        'host_missing',
        "Standin's host is not registered with this browser. Run `npx standin install` in Standin's folder, then try again.",
      )
    : new Failure(
        'disconnected',
        "Standin's host has stopped. Try again; if it stops again, run `npx standin doctor`.",
      );
}

function taskChanged({ task }: { task?: Task }): void {
  signalState(task);
  for (const page of pages) page.taskChanged({ task }).catch(ignore);
}

function vaultChanged(): void {
  for (const page of pages) page.vaultChanged().catch(ignore);
}

/** Starts the host if it is not running. The open port also keeps this script alive. */
function host(): Remote<typeof hostApi> {
  if (!connection || connection.closed.aborted) {
    const gone = new AbortController();
    const hands = createHands((tab) => void host().stopTask({ tab }).catch(ignore), gone.signal);
    const channel = chunked(portChannel(browser.runtime.connectNative(HOST_NAME), explainClosing));
    connection = connect(channel, {
      serves: addonApi,
      handlers: { ...hands, taskChanged, vaultChanged },
      calls: hostApi,
    });
    connection.closed.addEventListener('abort', () => {
      gone.abort();
      taskChanged({});
    });
  }
  return connection.remote;
}

browser.runtime.onConnect.addListener((port) => {
  // Content scripts can connect too, and must never be able to approve anything.
  if (!port.sender?.url?.startsWith(browser.runtime.getURL(''))) return port.disconnect();
  const handlers = eachMethod(hostApi, (method, params) => host()[method](params as never));
  const { remote, closed } = connect(portChannel(port), { serves: hostApi, handlers, calls: clientApi });
  pages.add(remote);
  closed.addEventListener('abort', () => pages.delete(remote));
});

onFillWanted((tab) => void host().startTask({ mode: 'fill', tab }).catch(ignore));

const announceFocus = () => void host().focused().catch(ignore);

browser.windows.onFocusChanged.addListener((id) => id !== browser.windows.WINDOW_ID_NONE && announceFocus());
// Without a listener for it, the browser does not run this script when it starts.
browser.runtime.onStartup.addListener(announceFocus);
announceFocus();
