// The process that a browser starts. It talks to the add-on on standard input and output, and to commands on a socket.
import { Console } from 'node:console';
import type { Socket } from 'node:net';
import { warmUp } from '@standin/core/mask/warm-up';
import { addonApi } from '@standin/core/protocol/addon';
import { chunked } from '@standin/core/protocol/chunks';
import { clientApi, hostApi } from '@standin/core/protocol/host';
import { connect, eachMethod, type Connection, type Handlers } from '@standin/core/protocol/rpc';
import { dataHome } from '@standin/installers/paths';
import { createHandlers } from './service/handlers.ts';
import { Tasks } from './service/tasks.ts';
import type { TaskRun } from './service/task-run.ts';
import { Warden } from './service/warden.ts';
import { Vault } from './store/vault.ts';
import { streamChannel } from './transport/frames.ts';
import { advertise, dial, listenPrivately, OWNER_VARIABLE } from './transport/sockets.ts';

// One stray line on standard output would make the browser close the port, and libraries do log.
globalThis.console = new Console(process.stderr);
process.once('SIGTERM', () => process.exit());

const home = dataHome();
const owner = process.env[OWNER_VARIABLE];
const focused = owner ? () => {} : advertise(home, await listenPrivately(serveCommand));

const browser = connect(chunked(streamChannel(process.stdin, process.stdout)), {
  serves: hostApi,
  handlers: eachMethod(hostApi, async (method, params) => handlers[method](params as never)),
  calls: addonApi,
});
const host = { home, vault: new Vault(home), addon: browser.remote };
const tasks = new Tasks(host);
const warden = new Warden(host.vault, tasks);
const handlers: Handlers<typeof hostApi> = createHandlers(host, tasks, focused);

function watch({ remote, closed }: Connection<typeof clientApi>): void {
  const watcher: Parameters<typeof tasks.watchers.add>[0] = (task) =>
    void remote.taskChanged({ task }).catch(() => undefined);
  const vaultWatcher = () => void remote.vaultChanged().catch(() => undefined);
  tasks.watchers.add(watcher);
  warden.watchers.add(vaultWatcher);
  closed.addEventListener('abort', () => {
    tasks.watchers.delete(watcher);
    warden.watchers.delete(vaultWatcher);
  });
}

/** A task that a command started ends with the command. */
function serveCommand(socket: Socket): AbortSignal {
  let own: TaskRun | undefined;
  const startTask: (typeof handlers)['startTask'] = (request) => ({ id: (own = tasks.start(request)).state.id });
  const command = connect(chunked(streamChannel(socket, socket)), {
    serves: hostApi,
    handlers: { ...handlers, startTask },
    calls: clientApi,
  });
  watch(command);
  command.closed.addEventListener('abort', () => own?.stop());
  return command.closed;
}

watch(browser);
warden.start();
setImmediate(warmUp);
browser.closed.addEventListener('abort', () => process.exit());
if (owner)
  serveCommand(await dial(owner)).addEventListener('abort', () => void browser.remote.quit().catch(() => undefined));
