import { problemOf, type Problem } from '@standin/core/failure';
import { clientApi, hostApi } from '@standin/core/protocol/host';
import { connect, eachMethod, type Connection, type Remote } from '@standin/core/protocol/rpc';
import type { Task } from '@standin/core/protocol/task';
import type { VaultStatus } from '@standin/core/protocol/vault';
import browser from 'webextension-polyfill';
import { portChannel } from '../channel.ts';

/** What the host last said. The page keeps nothing of its own, so closing it loses nothing. */
class Status {
  vault = $state.raw<VaultStatus>();
  task = $state.raw<Task>();
  /** Why the host cannot be reached. */
  problem = $state.raw<Problem>();

  #asked = 0;

  refresh = async (): Promise<void> => {
    const turn = ++this.#asked;
    try {
      const { vault, task } = await host.status();
      // "Open" takes the host longer to say than "locked", and must not arrive after it.
      if (turn === this.#asked) [this.vault, this.task, this.problem] = [vault, task, undefined];
    } catch (error) {
      this.problem = problemOf(error);
    }
  };

  /** Only a vault with a passphrase can be locked. */
  get lockable(): boolean {
    return this.vault?.state === 'open' && this.vault.hasPassphrase;
  }

  lock = async (): Promise<void> => {
    await host.lockVault();
    await this.refresh();
  };
}

export const status = new Status();

let connection: Connection<typeof hostApi> | undefined;

/** The host, by way of the background, which the browser may have put to sleep since the last call. */
export const host: Remote<typeof hostApi> = eachMethod(hostApi, (method, params) => {
  if (!connection || connection.closed.aborted) {
    connection = connect(portChannel(browser.runtime.connect()), {
      serves: clientApi,
      calls: hostApi,
      handlers: {
        vaultChanged: () => status.refresh(),
        taskChanged({ task }) {
          // A running task vanishes only if the host has died.
          if (!task && status.task?.status === 'running')
            status.problem = {
              code: 'disconnected',
              message:
                "Standin's host stopped in the middle of the task. Check the page, and `npx standin log`, before you run it again.",
            };
          status.task = task;
        },
      },
    });
  }
  return connection.remote[method](params as never);
});

/** The state of one thing that the user asked for: under way, done, or failed with a problem. */
export class Attempt {
  busy = $state(false);
  problem = $state.raw<Problem>();
  /** What the work returned, if that was a message. */
  note = $state('');

  async run(work: () => Promise<unknown>): Promise<void> {
    [this.busy, this.problem, this.note] = [true, undefined, ''];
    try {
      const result = await work();
      if (typeof result === 'string') this.note = result;
    } catch (error) {
      this.problem = problemOf(error);
    }
    this.busy = false;
  }

  /** A handler for a form's `submit`. */
  submit = (work: () => Promise<unknown>) => (event: Event) => {
    event.preventDefault();
    void this.run(work);
  };
}
