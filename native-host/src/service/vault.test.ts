import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_FILE_BYTES } from '@standin/core/items';
import { expect, test } from 'vitest';
import { scratchHome } from '../../../tests/support/home.ts';

const LOGIN = {
  kind: 'login',
  name: 'Shop',
  fields: { hosts: 'https://shop.example/in', username: 'me', password: ' hunter2 ' },
};
const base64 = (text) => Buffer.from(text).toString('base64');

test('an edit changes only its own fields', async () => {
  const { service, vault } = await scratchHome();
  const id = await service.saveItem(LOGIN);
  const profile = await service.saveProfile({
    name: 'Me',
    fields: { birthDate: '31.12.1990' },
    custom: { Size: '9', Club: 'A1' },
  });
  await Promise.all([
    service.saveItem({ id, kind: 'login', fields: { username: 'you' } }),
    service.saveItem({ id, kind: 'login', name: 'Store', fields: {} }),
    service.saveProfile({ id: profile, fields: {}, custom: { Size: '' } }),
    service.saveProfile({ id: profile, fields: { company: 'Wren' } }),
  ]);
  const { items, profiles } = await vault.read();
  expect(items).toEqual([
    { id, kind: 'login', name: 'Store', hosts: ['shop.example'], username: 'you', password: ' hunter2 ', totp: '' },
  ]);
  expect(profiles).toEqual([
    { id: profile, name: 'Me', fields: { birthDate: '1990-12-31', company: 'Wren' }, custom: { Club: 'A1' } },
  ]);
});

test('a secret is sent only when it is asked for', async () => {
  const { service } = await scratchHome();
  const id = await service.saveItem(LOGIN);
  await service.saveItem({ kind: 'card', name: 'Visa', fields: { number: '4111 1111 1111 1111', code: '0372' } });
  await service.saveItem({ kind: 'id', name: 'Passport', fields: { number: 'X4821907' } });
  const contents = await service.readVault();
  expect(JSON.stringify(contents)).not.toMatch(/hunter2|4111111|"0372"|X4821907/);
  expect(contents.tokens.map(({ token }) => token)).toEqual(expect.arrayContaining(['shop.password', 'visa.cardCode']));
  expect(await service.revealSecret({ id, field: 'password' })).toBe(' hunter2 ');
});

test('bad input names its cause and changes nothing', async () => {
  const { service, home } = await scratchHome();
  const id = await service.saveItem(LOGIN);
  const before = readFileSync(join(home, 'vault.age'));
  const file = { name: 'CV', fileName: 'cv.pdf' };
  for (const [attempt, cause] of [
    [() => service.saveItem({ id, kind: 'login', fields: { username: 'new', totp: '123456' } }), 'one-time codes'],
    [() => service.saveItem({ id, kind: 'login', fields: { hosts: '' } }), 'no site'],
    [() => service.saveItem({ id, kind: 'login', fields: { id: 'x' } }), 'Choose one of hosts'],
    [() => service.saveItem({ id: 'gone', kind: 'login', fields: {} }), 'has been removed'],
    [() => service.saveItem({ kind: 'card', name: 'Visa', fields: { holder: 'Me' } }), 'no number'],
    [() => service.saveProfile({ name: 'SHOP', fields: {} }), 'already'],
    [() => service.saveProfile({ name: 'Me', fields: { birthDate: '01/02/1990' } }), 'YYYY-MM-DD'],
    [() => service.saveProfile({ name: 'Me', fields: {}, custom: { 'E-mail': 'a' } }), 'There is a field "email"'],
    [() => service.addFile({ ...file, file: '' }), 'empty'],
    [
      () => service.addFile({ ...file, file: base64(Buffer.alloc(MAX_FILE_BYTES + 1)) }),
      '10.1 MB, and the limit is 10 MB',
    ],
    [() => service.addFile({ ...file, name: 'Shop', file: base64('a') }), 'already'],
  ])
    await expect(attempt(), cause).rejects.toMatchObject({
      code: 'bad_input',
      message: expect.stringContaining(cause),
    });
  expect(readFileSync(join(home, 'vault.age'))).toEqual(before);
  expect(readdirSync(join(home, 'files'))).toEqual([]);
});

test('removing an entry removes its bytes and its approvals, and no others', async () => {
  const { service, vault, home } = await scratchHome();
  const id = await service.addFile({ name: 'CV', fileName: 'cv.pdf', file: base64('%PDF my life') });
  const login = await service.saveItem(LOGIN);
  const site = { top: 'https://a.example', frame: 'https://a.example' };
  await vault.update((data) => data.grants.push({ site, owner: id, keys: ['file'] }, { site, owner: login, keys: [] }));
  expect((await vault.read()).items[0]).toMatchObject({ type: 'application/pdf', size: 12 });
  expect(readFileSync(join(home, 'files', `${id}.age`), 'latin1')).not.toContain('my life');
  expect(await service.readFile({ id })).toEqual({ fileName: 'cv.pdf', file: base64('%PDF my life') });

  await service.removeEntry({ id });
  expect(readdirSync(join(home, 'files'))).toEqual([]);
  expect((await vault.read()).grants).toMatchObject([{ owner: login }]);
});
