// The built host and command line, with no browser.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Decrypter } from 'age-encryption';
import { describe, expect, test } from 'vitest';
import { wrapIdentity } from '../../native-host/src/store/passphrase.ts';
import { openLedger } from '../../native-host/src/store/ledger.ts';
import { Vault } from '../../native-host/src/store/vault.ts';
import { fullDisk, kills, PASSPHRASE, rivals, withAge } from '../bench/vault/trials.ts';
import { standin } from '../support/cli.ts';
import { scratchFolder } from '../support/home.ts';

describe('nothing is lost', () => {
  test('to kills, and the next writer does not wait for a dead one', async () => {
    const seen = await kills(scratchFolder(), 8);
    expect(seen).toMatchObject({ kills: 8, lost: [], draftsLeft: [] });
    expect(Math.max(...seen.nextWriteMs)).toBeLessThan(5000);
  });

  test('to two hosts that write at once', async () => {
    expect(await rivals(scratchFolder(), 20)).toMatchObject({ acknowledged: 40, lost: [] });
  });

  test.each([{}, { tmpfs: false }])('to a full disk (%j), and the error names cause and fix', async (options) => {
    const { lost, refusals, draftsLeft } = await fullDisk(scratchFolder(), options);
    expect([...lost, ...draftsLeft]).toEqual([]);
    for (const { message } of refusals)
      expect(message).toMatch(/disk is full\. Free some space|size of a file\. Raise that limit/);
  });

  test('with Standin gone: age opens the vault, a file and a backup', async () => {
    expect(await withAge(scratchFolder())).toEqual({ vault: true, file: true, backup: true });
    const decrypter = new Decrypter();
    decrypter.addPassphrase(PASSPHRASE);
    expect(await decrypter.decrypt(await wrapIdentity('the key', PASSPHRASE), 'text')).toBe('the key');
  });
});

describe('the command line', () => {
  const sample = (name) => join(import.meta.dirname, '../../native-host/src/import/samples', name);

  function newHome(passphrase = PASSPHRASE) {
    const folder = scratchFolder();
    const home = join(folder, 'data');
    const printed = [];
    async function run(args, input, more) {
      const result = await standin(args, { STANDIN_HOME: home, STANDIN_PASSPHRASE: passphrase, ...more }, input);
      printed.push(result.stdout, result.stderr);
      return result;
    }
    return { folder, home, run, printed, vault: new Vault(home, undefined, passphrase) };
  }

  test('edits each kind of entry, takes secrets only from standard input, and prints none', async () => {
    const { folder, run, printed, vault } = newHome();
    writeFileSync(join(folder, 'life.pdf'), '%PDF');
    await run(['vault', 'set', '--custom', 'Loyalty number=LN-20931']);
    await Promise.all([
      run(
        ['vault', 'login', 'Shop', 'hosts=shop.example', 'username=heron', 'password', 'totp'],
        'hunter2\r\nJBSWY3DPEHPK3PXP\r\n',
      ),
      run(['vault', 'card', 'Visa', 'number', 'expiry=4/31'], '4111 1111 1111 1111'),
      run(['vault', 'id', 'Passport'], 'X4821907\n'),
      run(['vault', 'file', 'CV', join(folder, 'life.pdf')]),
    ]);
    expect(await run(['vault', 'login', 'Shop', 'password=hunter3'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('history'),
    });
    expect(await run(['vault', 'login', 'Shop', 'password'], '')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no line'),
    });
    await run(['vault', 'remove', 'passport']);

    const { json } = await run(['vault', 'list', '--json']);
    expect(json.profiles).toEqual([{ name: 'Personal', fields: ['Loyalty number'] }]);
    expect(Object.values(json.tokens).flat().sort().join(' ')).toBe(
      'cv.file loyaltyNumber shop.oneTimeCode shop.password shop.username visa.cardExpiry visa.cardNumber',
    );
    expect((await vault.read()).items).toContainEqual(expect.objectContaining({ name: 'Shop', password: 'hunter2' }));
    expect(printed.join('')).not.toMatch(/LN-2|heron|hunter|JBSWY|4111 ?1111|X482|life/);
  });

  test('imports only with --yes, and a backup carries it to another home', async () => {
    const { folder, home, run, printed, vault } = newHome();
    const preview = await run(['vault', 'import', sample('bitwarden.json'), '--json']);
    expect(preview).toMatchObject({ code: 1, stderr: expect.stringContaining('--yes'), json: { changed: false } });
    expect(preview.json.entries).toHaveLength(5);
    expect(existsSync(home)).toBe(false);

    const done = await run(['vault', 'import', sample('bitwarden.json'), '--yes']);
    expect(done).toMatchObject({ code: 0, stdout: expect.stringContaining('4 added, 1 skipped.') });
    expect(printed.join('')).not.toMatch(/Odalys|quietheron|Tr0ub|hunter2|Gate code/);

    const backup = join(folder, 'backup.age');
    await run(['vault', 'export', backup]);
    const written = readFileSync(backup);
    expect((await run(['vault', 'export', backup])).stderr).toContain('exists already');
    expect(readFileSync(backup)).toEqual(written);

    const other = newHome('another passphrase');
    expect(await other.run(['vault', 'restore', backup])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('does not open the backup'),
    });
    expect((await other.run(['vault', 'restore', backup], PASSPHRASE)).code).toBe(0);
    expect(await other.vault.read()).toEqual(await vault.read());
  });

  test('recovers with the key, answers from the ledger and withdraws', async () => {
    const { home, run, vault } = newHome();
    const key = await vault.create('long forgotten');
    const site = { top: 'https://www.shop.example', frame: 'https://www.shop.example' };
    await vault.update((data) => {
      data.profiles.push({ id: 'me', name: 'Me', fields: { phone: '+1 415 555 0142' } });
      data.grants.push({ site, owner: 'me', keys: ['phone'] });
    });
    await openLedger(
      home,
      key,
    )([
      { time: '2026-03-10T12:00:00.000Z', site, owner: 'me', token: 'phone', key: 'phone', label: 'Phone', task: '=1' },
    ]);

    expect((await run(['vault', 'recover'], `${key}\n${PASSPHRASE}\n`)).code).toBe(0);
    expect((await run(['ledger', '--value', 'phone'])).stdout).toMatch(
      /^Phone \(Me\)\n {2}www.shop.example {2}on 1\d Mar 2026; approved\n$/,
    );
    expect((await run(['ledger', '--csv', '--site', 'shop'])).stdout).toContain(",Phone,Me,phone,'=1\n");
    expect((await run(['ledger', 'withdraw', 'shop.example'])).code).toBe(0);
    expect((await vault.read()).grants).toEqual([]);
  });
});
