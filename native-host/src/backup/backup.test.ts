import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NO_KEYRING, scratchFolder, scratchHome } from '../../../tests/support/home.ts';
import { readAttachment } from '../store/attachments.ts';
import { openLedger, readLedger } from '../store/ledger.ts';
import { Vault } from '../store/vault.ts';

const PASSPHRASE = 'correct horse battery';
const site = { top: 'https://shop.example', frame: 'https://shop.example' };
const CV = Buffer.from('%PDF my life').toString('base64');

async function filledHome() {
  const scratch = await scratchHome();
  const { service, vault, home, key } = scratch;
  const me = await service.saveProfile({ name: 'Me', fields: { email: 'me@post.example' } });
  const login = await service.saveItem({
    kind: 'login',
    name: 'Shop',
    fields: { hosts: 'shop.example', password: 'old' },
  });
  const cv = await service.addFile({ name: 'CV', fileName: 'cv.pdf', file: CV });
  await service.saveWords({ always: ['Heron'] });
  await vault.update((data) => {
    data.grants.push({ site, owner: me, keys: ['email'] });
    data.apiKeys['https://model.example'] = 'sk-1';
  });
  await openLedger(
    home,
    key,
  )([{ time: new Date().toISOString(), site, owner: me, token: 'email', key: 'email', label: 'Email', task: '' }]);
  return { ...scratch, me, login, cv };
}

const outcomes = (arrivals) => arrivals.map(({ name, outcome }) => `${name}: ${outcome}`);

test.each(['passphrase', 'recovery key'])(
  'an empty home gets it all back by the %s, and keeps that key',
  async (by) => {
    const old = await filledHome();
    await old.service.setPassphrase({ passphrase: PASSPHRASE });
    const { file } = await old.service.exportVault();
    const { service, vault, home } = await scratchHome({ made: false });
    await service.restoreVault({ file, secret: by === 'passphrase' ? PASSPHRASE : old.key });
    expect(await vault.read()).toEqual(await old.vault.read());
    expect([await vault.identity(), await vault.hasPassphrase()]).toEqual([old.key, by === 'passphrase']);
    expect((await service.readFile({ id: old.cv })).file).toBe(CV);
    expect((await readLedger(home, old.key)).lines).toHaveLength(1);
  },
);

test('a later vault loses nothing, keeps both sides of a conflict, and gets nothing twice', async () => {
  const { service, vault, home, key, login, cv } = await filledHome();
  const { file } = await service.exportVault();
  await service.saveItem({ id: login, kind: 'login', fields: { password: 'new' } });
  await service.removeEntry({ id: cv });
  await service.withdrawGrant(site);
  await vault.update((data) => (data.apiKeys['https://model.example'] = 'sk-2'));

  expect(outcomes(await service.restoreVault({ file }))).toEqual([
    'Me: present',
    'Shop (backup): added',
    'CV: added',
    'API key for https://model.example: skipped',
  ]);
  const once = await vault.read();
  expect(once).toMatchObject({
    items: [{ password: 'new' }, { password: 'old' }, { name: 'CV' }],
    grants: [],
    apiKeys: { 'https://model.example': 'sk-2' },
  });
  await service.restoreVault({ file });
  expect(await vault.read()).toEqual(once);
  expect((await readLedger(home, key)).lines).toHaveLength(1);
});

test("another vault needs the backup's key, and keeps its own", async () => {
  const old = await filledHome();
  const { file } = await old.service.exportVault();
  const { service, vault, key } = await scratchHome();
  await service.saveProfile({ name: 'me', fields: { city: 'York' } });
  await expect(service.restoreVault({ file })).rejects.toMatchObject({ code: 'wrong_passphrase' });
  expect(outcomes(await service.restoreVault({ file, secret: old.key }))[0]).toBe('Me 2: added');
  expect(await vault.identity()).toBe(key);
  expect((await service.readFile({ id: old.cv })).file).toBe(CV);
});

test('a lost file is named and does not stop a backup, and an earlier backup mends it', async () => {
  const { service, home, cv } = await filledHome();
  const { file } = await service.exportVault();
  rmSync(join(home, 'files', `${cv}.age`));
  expect((await service.exportVault()).damaged).toEqual(['CV']);
  await service.restoreVault({ file });
  expect((await service.readFile({ id: cv })).file).toBe(CV);
});

test('what is no whole backup is refused, and makes no vault', async () => {
  const old = await filledHome();
  const bytes = Buffer.from((await old.service.exportVault()).file, 'base64');
  const { service, home } = await scratchHome({ made: false });
  const restore = (file) => service.restoreVault({ file: file.toString('base64'), secret: old.key });
  await expect(restore(bytes.subarray(0, -20))).rejects.toThrow('damaged or cut short');
  await expect(restore(Buffer.from('Dear Sir'))).rejects.toThrow('not a backup');
  await expect(restore(readFileSync(join(old.home, 'vault.age')))).rejects.toThrow('not a backup');
  expect(readdirSync(home)).toEqual([]);
});

test('the samples of format 1, a data folder and its backup, still open', async () => {
  const samples = join(import.meta.dirname, 'samples');
  const home = scratchFolder();
  cpSync(join(samples, 'home-1'), home, { recursive: true });
  const vault = new Vault(home, NO_KEYRING, PASSPHRASE);
  const data = await vault.read();
  expect(data).toMatchObject({
    profiles: [
      {
        name: 'Home',
        fields: { firstName: 'Odalys', birthDate: '1990-04-12' },
        custom: { 'Loyalty number': 'LN-20931' },
      },
    ],
    items: [
      { kind: 'login', password: 'Tr0ub4dor&3é' },
      { kind: 'card', expiry: '2031-04' },
      { kind: 'id' },
      { kind: 'file' },
    ],
    grants: [{ site, keys: ['email'] }],
  });
  expect(Buffer.from(await readAttachment(vault, data.items[3].id)).toString()).toBe('A made-up life.\n');
  expect((await readLedger(home, await vault.identity())).lines).toMatchObject([{ site, token: 'email' }]);

  const empty = await scratchHome({ made: false });
  await empty.service.restoreVault({ file: readFileSync(join(samples, 'backup-1.age'), 'base64'), secret: PASSPHRASE });
  expect(await empty.vault.read()).toEqual(data);
});
