import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chunked } from '@standin/core/protocol/chunks';
import { clientApi, hostApi } from '@standin/core/protocol/host';
import { connect, eachMethod } from '@standin/core/protocol/rpc';
import { HOST_SCRIPT } from '@standin/installers/paths';
import { streamChannel } from '../../../native-host/src/transport/frames.ts';

/** The built host, spoken to as a browser does. `wrapper` is a command that ends by becoming its arguments. */
export function startHost({ folder, home }, wrapper = []) {
  const [command, ...args] = [...wrapper, process.execPath, HOST_SCRIPT];
  const env = {
    ...process.env,
    STANDIN_HOME: home,
    STANDIN_PASSPHRASE: '',
    TMPDIR: folder,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  };
  const child = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const gone = once(child, 'close');
  const { remote } = connect(chunked(streamChannel(child.stdout, child.stdin)), {
    serves: clientApi,
    handlers: eachMethod(clientApi, async () => {}),
    calls: hostApi,
  });
  return {
    remote,
    pid: child.pid,
    async kill() {
      child.kill('SIGKILL');
      await gone;
    },
  };
}
