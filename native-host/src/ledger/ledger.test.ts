import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test, vi } from 'vitest';
import { scratchHome } from '../../../tests/support/home.ts';
import { openLedger, readLedger } from '../store/ledger.ts';

const at = (host) => ({ top: `https://${host}`, frame: `https://${host}` });
const line = (host, key, more = {}) => ({
  time: '2026-03-01T10:00:00.000Z',
  site: at(host),
  token: key,
  key,
  label: key,
  task: 'Fill',
  ...more,
});

async function homeWithHistory() {
  const scratch = await scratchHome();
  const { service, vault, home, key } = scratch;
  const fields = {
    firstName: 'Ines',
    lastName: 'Okafor',
    phone: '+44 7700 900123',
    street: '12 Mill Lane',
    city: 'York',
  };
  const me = await service.saveProfile({ name: 'Me', fields });
  const work = await service.saveProfile({ name: 'Work', fields: { phone: '+44 20 7946 0000' } });
  const phone = { owner: me, label: 'Phone' };
  await openLedger(
    home,
    key,
  )([
    line('shop.example', 'phone', phone),
    line('shop.example', 'phone', { ...phone, time: '2026-04-01T10:00:00.000Z' }),
    line('shop.example', 'address', { owner: me, label: 'Address' }),
    line('jobs.example', 'phone', { ...phone, owner: work, token: 'work.phone' }),
  ]);
  await vault.update((data) => data.grants.push({ site: at('shop.example'), owner: me, keys: ['phone', 'firstName'] }));
  return scratch;
}

test('it says who has a value, however the value is named', async () => {
  const { service } = await homeWithHistory();
  const sitesWith = async (value) =>
    (await service.readLedger({ value })).holdings.map(({ site }) => site.top.slice(8, 12)).sort();
  for (const value of ['phone', 'Phone number', '{{phone}}'])
    expect(await sitesWith(value), value).toEqual(['jobs', 'shop']);
  for (const value of ['07700 900123', '+447700900123', 'city', 'York'])
    expect(await sitesWith(value), value).toEqual(['shop']);
  for (const value of ['{{work.phone}}', 'work']) expect(await sitesWith(value), value).toEqual(['jobs']);
  for (const value of ['email', '???']) expect(await sitesWith(value), value).toEqual([]);
});

test('it says what a site has and may have, and withdrawing keeps the history', async () => {
  const { service } = await homeWithHistory();
  const holdings = async () => (await service.readLedger({ site: 'https://SHOP.example/basket' })).holdings;
  expect(await holdings()).toMatchObject([
    { label: 'Phone', from: 'Me', count: 2, last: '2026-04-01T10:00:00.000Z', approved: true },
    { label: 'Address', count: 1, approved: false },
    { label: 'First name', count: 0, approved: true },
  ]);
  await service.withdrawGrant(at('shop.example'));
  expect(await holdings()).toMatchObject([{ count: 2, approved: false }, { count: 1 }]);
});

test('no cell of the CSV can become a formula', async () => {
  const { service, home, key } = await scratchHome();
  const tasks = ['=1+1', ' @SUM(A1)', '-2', 'a;=cmd|x', 'a,"b"\n=1'];
  await openLedger(home, key)(tasks.map((task) => line('a.example', 'email', { task })));
  const csv = await service.exportLedger({});
  expect(parse(csv, { bom: true, columns: true }).map(({ task }) => task)).toEqual([
    "'=1+1",
    "'@SUM(A1)",
    "'-2",
    "a;'=cmd|x",
    'a,"b" =1',
  ]);
});

test('a damaged or cut line hides no other, and a lost digest is made again', async () => {
  const { home, key } = await scratchHome();
  const ledger = openLedger(home, key);
  for (const name of ['a', 'b', 'c']) await ledger([line('a.example', name)]);
  const log = join(home, 'ledger', readdirSync(join(home, 'ledger'))[0]);
  const lines = readFileSync(log, 'utf8').split('\n').filter(Boolean);
  writeFileSync(log, `${[lines[0], lines[1].slice(0, -9), lines[2]].join('\n')}\n`);
  appendFileSync(log, lines[0].slice(0, 50));
  const read = async () => {
    const { lines, damaged } = await readLedger(home, key);
    return [lines.map(({ key }) => key).join(''), damaged];
  };
  expect(await read()).toEqual(['ac', 1]);

  await ledger([line('a.example', 'd')]);
  expect(await read()).toEqual(['acd', 2]);
  writeFileSync(join(home, 'ledger', 'digest.age'), 'nonsense');
  expect(await read()).toEqual(['acd', 2]);
  rmSync(log);
  expect(await read()).toEqual(['', 0]);
});

test('writers keep the digest up, so the first reader need not open every line', async () => {
  const { home, key } = await scratchHome();
  const ledger = openLedger(home, key);
  for (let i = 0; i < 50; i++) await ledger([line('a.example', 'email')]);
  await vi.waitFor(() => expect(readdirSync(join(home, 'ledger'))).toContain('digest.age'), 20_000);
  expect((await readLedger(home, key)).lines).toHaveLength(50);
});
