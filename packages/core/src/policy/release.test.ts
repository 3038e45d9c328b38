import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FieldType } from '../fields/types.ts';
import { PROFILE_LABELS } from '../profile.ts';
import { fits } from './fields.ts';
import { decideRelease, isRefused } from './release.ts';
import { isForeign, mayRemember } from './sites.ts';

fc.configureGlobal({ seed: 7, numRuns: 3000 });

const SHOP = 'https://shop.example';
const at = (frame, top = frame) => ({ top, frame });
const field = (type, site = at(SHOP), method = 'post', name = '') => ({
  type,
  site,
  control: { name: { text: name }, form: { method } },
});

const identity = (key, owner = 'home') => ({ from: 'profile', key, owner });
const login = (key, hosts = ['shop.example']) => ({ from: 'login', key, owner: 'login', hosts });
const [email, password, code] = [identity('email'), login('password'), login('oneTimeCode')];
const card = { from: 'card', key: 'cardNumber', owner: 'card' };
const passport = { from: 'id', key: 'idNumber', owner: 'id' };
const cv = { from: 'file', key: 'file', owner: 'file' };
const custom = { ...identity('custom'), label: 'Flyer number' };

test.each([
  [email, field('email'), 'lasting'],
  [email, field('email', at('https://docs.google.com')), 'once'],
  [email, field('none'), 'text'],
  [email, field('x-search'), 'text'],
  [email, field('tel'), 'text'],
  [email, field('current-password'), 'wrong_field'],
  [custom, field('none', at(SHOP), 'post', 'Frequent flyer number'), 'lasting'],
  [custom, field('none', at(SHOP), 'post', 'Tell the world your flyer number here'), 'text'],
  [password, field('current-password'), 'allow'],
  [code, field('one-time-code'), 'allow'],
  [login('username'), field('username'), 'allow'],
  [login('password', ['127.0.0.1:81']), field('current-password', at('http://127.0.0.1:81')), 'allow'],
  [login('password', ['127.0.0.1:81']), field('current-password', at('http://127.0.0.1:82')), 'lasting'],
  [password, field('current-password', at('https://id.shop.example')), 'lasting'],
  [password, field('current-password', at(SHOP, 'https://other.example')), 'lasting'],
  [password, field('current-password', at('https://other.example', SHOP)), 'wrong_site'],
  [password, field('current-password', at('https://shop.example.other.example')), 'wrong_site'],
  [password, field('current-password', at('https://xn--shp-ted.example')), 'wrong_site'],
  [login('password', ['me.github.io']), field('current-password', at('https://you.github.io')), 'wrong_site'],
  [password, field('current-password', at('http://shop.example')), 'insecure'],
  [password, field('current-password', at(SHOP), 'get'), 'in_address'],
  [password, field('none'), 'wrong_field'],
  [code, field('current-password'), 'wrong_field'],
  [login('newPassword'), field('new-password'), 'once'],
  [login('newPassword'), field('current-password'), 'wrong_field'],
  [card, field('cc-number', at('https://pay.example', SHOP)), 'once'],
  [card, field('cc-number', at('http://shop.example')), 'insecure'],
  [card, field('tel'), 'wrong_field'],
  [passport, field('x-id-number'), 'once'],
  [passport, field('x-id-number', at(SHOP), 'get'), 'in_address'],
  [cv, field('x-file'), 'once'],
  [cv, field('none'), 'wrong_field'],
  [{ homes: new Set([SHOP]) }, field('none'), 'allow'],
  [{ homes: new Set([SHOP]) }, field('email', at('https://other.example')), 'text'],
  [{ homes: new Set(['null']) }, field('email', at('null')), 'text'],
  [{ homes: new Set(['task']) }, field('none', at('https://other.example')), 'allow'],
])('row %#', (value, into, release) => expect(decideRelease([value], into, [])).toBe(release));

const keys = [
  ...Object.keys(PROFILE_LABELS),
  'password',
  'oneTimeCode',
  'cardNumber',
  'idNumber',
  'file',
  'newPassword',
];
const origin = fc.constantFrom(SHOP, 'http://shop.example', 'https://id.shop.example', 'https://other.example', 'null');
const site = fc.oneof(
  origin.map((each) => at(each)),
  fc.record({ top: origin, frame: origin }),
);
const anyIdentity = fc
  .tuple(fc.constantFrom(...Object.keys(PROFILE_LABELS)), fc.constantFrom('home', 'work'))
  .map(([key, owner]) => identity(key, owner));
const anyValue = fc.oneof(anyIdentity, fc.constantFrom(password, code, login('newPassword'), card, passport, cv));
const fieldFor = (value) => {
  const types = fc.oneof(
    fc.constantFrom(...FieldType.options),
    fc.constantFrom(...FieldType.options.filter((type) => fits(value, field(type)))),
  );
  return fc.tuple(types, site, fc.constantFrom('get', 'post', 'script')).map((parts) => field(...parts));
};
const grants = fc.array(
  fc.record({ site, owner: fc.constantFrom('home', 'work', 'login', 'card', 'id', 'file'), keys: fc.subarray(keys) }),
  { maxLength: 40, size: 'max' },
);
const always = (values, check) =>
  fc.assert(
    fc.property(
      values.chain((value) => fc.tuple(fc.constant(value), fieldFor(value))),
      grants,
      ([value, into], given) => void check(value, into, given),
    ),
  );

test('a profile value goes unasked only into a fitting field of the very site that was granted it', () =>
  always(anyIdentity, (value, into, given) => {
    const { top, frame } = into.site;
    const granted = given.some(
      ({ site, owner, keys }) =>
        site.top === top && site.frame === frame && owner === value.owner && keys.includes(value.key),
    );
    expect(decideRelease([value], into, given) === 'allow').toBe(
      granted && fits(value, into) && top !== 'null' && frame !== 'null',
    );
  }));

test('no grant lets a card, an ID number, a file or a new password go unasked', () =>
  always(fc.constantFrom(card, passport, cv, login('newPassword')), (value, into, given) =>
    expect(decideRelease([value], into, given)).not.toMatch(/allow|lasting|text/),
  ));

test('a password is refused outside its own kind of field, domain and https, and in a GET form', () =>
  always(fc.constantFrom(password, code), (value, into, given) => {
    const { site, control } = into;
    const isFit =
      fits(value, into) &&
      /^https:.*shop\.example$/.test(site.frame) &&
      site.top.startsWith('https:') &&
      control.form.method !== 'get';
    expect(isRefused(decideRelease([value], into, given))).toBe(!isFit);
  }));

test('a grant never lifts a refusal, and adding a value never makes a text easier to release', () =>
  always(anyValue, (value, into, given) => {
    const alone = decideRelease([value], into, given);
    expect(isRefused(alone)).toBe(isRefused(decideRelease([value], into, [])));
    for (const other of [email, { homes: new Set(['task']) }]) {
      const both = decideRelease([other, value], into, given);
      if (isRefused(alone)) expect(isRefused(both)).toBe(true);
      if (alone !== 'allow') expect(both).not.toBe('allow');
    }
  }));

test("no approval is kept for a host of other people's forms, or for a sandboxed frame", () => {
  const frames = [SHOP, 'https://docs.google.com', 'https://x.typeform.com', 'null'];
  expect(frames.map((frame) => mayRemember(at(frame, SHOP)))).toEqual([true, false, false, false]);
});

test('a frame is foreign unless it is of the same domain', () => {
  expect(
    [
      at('https://pay.shop.example', SHOP),
      at('https://ads.example', SHOP),
      at('http://127.0.0.1:1', 'http://127.0.0.1:2'),
    ].map(isForeign),
  ).toEqual([false, true, true]);
});
