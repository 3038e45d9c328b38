import {
  appendFileSync,
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { encrypt } from './age.ts';
import { openJournal, readJournals } from './journal.ts';
import { saveProfile } from './profiles.ts';
import { emptyVault, Vault } from './vault.ts';

const noKeyring = { get: () => Promise.reject(new Error('none')), set: () => Promise.reject(new Error('none')) };
let home, keyring;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'standin-vault-'));
  const secrets = new Map();
  keyring = {
    get: async (account) => secrets.get(account),
    set: async (account, secret) => void secrets.set(account, secret),
  };
});
afterEach(() => rmSync(home, { recursive: true }));

const open = (ring = keyring) => new Vault(home, ring, '');
const add = (vault, name, fields = {}) => vault.update((data) => saveProfile(data, { name, fields }));

test('with a keyring it opens by itself, and without one by its recovery key', async () => {
  const key = await open().create();
  await add(open(), 'Personal', { email: 'me@post.example' });
  const elsewhere = open(noKeyring);
  await expect(elsewhere.read()).rejects.toMatchObject({ code: 'vault_locked' });
  await elsewhere.unlock(` ${key.toLowerCase()}\n`);
  expect((await elsewhere.read()).profiles[0].fields).toEqual({ email: 'me@post.example' });
  for (const name of readdirSync(home)) {
    expect(readFileSync(join(home, name), 'latin1')).not.toMatch(/post\.example|AGE-SECRET/);
    expect(statSync(join(home, name)).mode & 0o077).toBe(0);
  }
});

test('with no keyring it needs a passphrase, however its accents are composed', async () => {
  await expect(open(noKeyring).create()).rejects.toThrow('Give a passphrase');
  await open(noKeyring).create('crème brûlée');
  const vault = open(noKeyring);
  await expect(vault.unlock('creme brulee')).rejects.toMatchObject({ code: 'wrong_passphrase' });
  await vault.unlock('crème brûlée'.normalize('NFD'));
  expect((await vault.status()).state).toBe('open');
});

test('two hosts that write at once lose nothing', async () => {
  await open().create();
  const id = await add(open(), 'Shared');
  const change = (fields) => open().update((data) => saveProfile(data, { id, name: 'Shared', fields }));
  await Promise.all([
    change({ city: 'York' }),
    change({ phone: '1' }),
    ...Array.from({ length: 10 }, (_, i) => add(open(), `P${i}`)),
  ]);
  const { profiles } = await open().read();
  expect(profiles).toHaveLength(11);
  expect(profiles[0].fields).toEqual({ city: 'York', phone: '1' });
});

test.each([
  ['damaged', (path) => writeFileSync(path, readFileSync(path).subarray(0, -5))],
  ['emptied', (path) => writeFileSync(path, '')],
  ['deleted', (path) => rmSync(path)],
])('a vault that was %s is never replaced, and the previous file mends it', async (_, harm) => {
  await open().create();
  await add(open(), 'First');
  await add(open(), 'Second');
  harm(join(home, 'vault.age'));
  const files = () => readdirSync(home).map((name) => readFileSync(join(home, name), 'hex'));
  const before = files();
  await expect(add(open(), 'Third')).rejects.toMatchObject({
    code: 'vault_unreadable',
    message: expect.stringContaining('vault.previous.age'),
  });
  await expect(open().create()).rejects.toThrow('never replaces');
  expect(files()).toEqual(before);

  copyFileSync(join(home, 'vault.previous.age'), join(home, 'vault.age'));
  expect((await open().read()).profiles).toMatchObject([{ name: 'First' }]);
});

test('what a newer Standin stored is kept, or left alone', async () => {
  const key = await open().create();
  const store = async (data) =>
    writeFileSync(join(home, 'vault.age'), await encrypt(key, JSON.stringify({ ...emptyVault(), ...data })));
  await store({ cards: [1] });
  await add(open(), 'Personal');
  expect((await open().read()).cards).toEqual([1]);
  await store({ version: 2 });
  await expect(add(open(), 'Personal')).rejects.toThrow('newer Standin');
});

test('a journal is encrypted, and is read up to a line that a crash cut short', async () => {
  const key = await open().create();
  await openJournal(home, key)({ kind: 'start', text: 'Order tea' });
  const path = join(home, 'journal', readdirSync(join(home, 'journal'))[0]);
  expect(Buffer.from(readFileSync(path, 'utf8'), 'base64').toString()).not.toContain('Order tea');
  appendFileSync(path, 'YWdlLWVu');
  expect(await readJournals(home, key, 5)).toMatchObject([[{ kind: 'start', text: 'Order tea' }]]);
});
