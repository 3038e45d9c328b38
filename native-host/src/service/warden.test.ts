import { expect, onTestFinished, test, vi } from 'vitest';
import { NO_KEYRING, scratchHome } from '../../../tests/support/home.ts';
import { Vault } from '../store/vault.ts';
import { Warden } from './warden.ts';

const PASSPHRASE = 'correct horse battery';
const LOCKED = { code: 'vault_locked' };

function wardenOf(vault) {
  const tasks = { running: false, forget: vi.fn() };
  const warden = new Warden(vault, tasks);
  const told = vi.fn();
  warden.watchers.add(told);
  return { warden, tasks, told };
}

test('a keyring vault cannot be locked until a passphrase takes its key out of the keyring', async () => {
  const { service, secrets, open } = await scratchHome();
  await expect(service.lockVault()).rejects.toThrow('Set a passphrase first');
  await expect(service.setLockAfter({ minutes: 5 })).rejects.toThrow('Set a passphrase first');

  await service.setPassphrase({ passphrase: PASSPHRASE });
  expect(secrets.size).toBe(0);
  await expect(open().read()).rejects.toMatchObject(LOCKED);
  await expect(service.setPassphrase({})).rejects.toThrow('present passphrase');

  await service.setPassphrase({ secret: PASSPHRASE });
  expect(await open().status()).toMatchObject({ state: 'open', hasPassphrase: false });
});

test('the recovery key sets a new passphrase, and the old one stops working', async () => {
  const { vault, key, home } = await scratchHome();
  await vault.setPassphrase(undefined, PASSPHRASE);
  const open = () => new Vault(home, NO_KEYRING, '');
  await expect(open().setPassphrase(key, undefined)).rejects.toThrow('no keyring');
  await open().setPassphrase(key, 'a new beginning');
  await expect(open().unlock(PASSPHRASE)).rejects.toMatchObject({ code: 'wrong_passphrase' });
  expect(await open().unlock('a new beginning')).toBe(key);
});

test('a lock in one process reaches another, which forgets its task and STANDIN_PASSPHRASE', async () => {
  const { vault, open, key } = await scratchHome();
  await vault.setPassphrase(undefined, PASSPHRASE);
  const host = open(PASSPHRASE);
  const { warden, tasks, told } = wardenOf(host);
  await host.read();
  await warden.round();
  told.mockClear();

  await open().lock();
  await expect(host.read()).rejects.toMatchObject(LOCKED);
  // Even an unlock before the next round must not save the task.
  await host.unlock(key);
  await warden.round();
  await warden.round();
  expect([tasks.forget, told].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
  expect(host.isOpen()).toBe(true);
});

test('idle time locks it, and use or a running task holds that off', async () => {
  const { vault, service } = await scratchHome();
  await service.setPassphrase({ passphrase: PASSPHRASE });
  await service.setLockAfter({ minutes: 5 });
  const { warden, tasks } = wardenOf(vault);
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  async function isOpenAfter(minutes) {
    vi.setSystemTime(Date.now() + minutes * 60_000);
    await warden.round();
    return vault.isOpen();
  }

  expect([await isOpenAfter(0), await isOpenAfter(4)]).toEqual([true, true]);
  await service.readVault();
  expect(await isOpenAfter(4)).toBe(true);
  tasks.running = true;
  expect(await isOpenAfter(60)).toBe(true);
  tasks.running = false;
  expect([await isOpenAfter(4), await isOpenAfter(1)]).toEqual([true, false]);
  expect(tasks.forget).toHaveBeenCalledOnce();
});
