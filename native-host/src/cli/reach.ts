import type { Socket } from 'node:net';
import { Failure } from '@standin/core/failure';
import { chunked } from '@standin/core/protocol/chunks';
import { clientApi, hostApi } from '@standin/core/protocol/host';
import { connect, type Connection } from '@standin/core/protocol/rpc';
import type { Task } from '@standin/core/protocol/task';
import { dataHome, type Family } from '@standin/installers/paths';
import { findBrowsers } from '@standin/installers/programs';
import { streamChannel } from '../transport/frames.ts';
import { dialLatestHost } from '../transport/sockets.ts';
import { openVault } from './open-vault.ts';
import { startThrowaway } from './throwaway.ts';

export type HostConnection = Connection<typeof hostApi>;

type OnTask = (task: Task | undefined) => void;

const talkTo = (socket: Socket, onTask: OnTask = () => {}): HostConnection =>
  connect(chunked(streamChannel(socket, socket)), {
    serves: clientApi,
    handlers: { taskChanged: ({ task }) => onTask(task), vaultChanged() {} },
    calls: hostApi,
  });

/** The host of the browser that was focused last, as it is. */
export async function runningHost(onTask?: OnTask): Promise<HostConnection | undefined> {
  const socket = await dialLatestHost(dataHome());
  return socket && talkTo(socket, onTask);
}

async function unlock({ remote }: HostConnection, opening: ReturnType<typeof openVault>): Promise<void> {
  const vault = await opening;
  if (await vault.exists()) await remote.unlockVault({ secret: await vault.identity() });
}

/** A host that is ready for a task: that of the user's browser, or of a throwaway one. */
export async function reachHost(
  { headless, browser }: { headless?: boolean; browser?: Family },
  onTask?: OnTask,
): Promise<HostConnection> {
  if (headless) {
    // Unlocking takes about as long as the browser's start, so the two overlap.
    const opening = openVault();
    const [socket] = await Promise.all([
      startThrowaway(browser ?? findBrowsers()[0] ?? 'firefox', dataHome()),
      opening,
    ]);
    const host = talkTo(socket, onTask);
    await unlock(host, opening);
    return host;
  }
  const host = await runningHost(onTask);
  if (!host)
    throw new Failure(
      'host_missing',
      'No browser with Standin is open. Open one (`npm start`), or pass --headless with --url.',
    );
  if ((await host.remote.status()).vault.state === 'locked') await unlock(host, openVault());
  return host;
}
