import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PROFILE_LABELS } from '../profile.ts';
import { consequenceOf } from './consequence.ts';
import { fits, kindOf } from './fields.ts';
import { decideOverwrite } from './overwrite.ts';
import { resolvePath } from './path.ts';
import { decideRelease, mayRemember } from './release.ts';

fc.configureGlobal({ seed: 7, numRuns: 500 });

const field = (name, hints = {}, more = {}) => ({
  role: 'input',
  name: { text: name },
  hints: { type: 'text', autocomplete: '', id: '', password: false, ...hints },
  ...more,
});
const button = (name, method) => ({
  role: 'button',
  name: { text: name },
  form: method && { method },
  submits: Boolean(method),
});
const link = (name) => ({ role: 'link', name: { text: name }, navigates: true });

test.each([
  [field('E-mail address'), 'email'],
  [field('', { id: 'billing_firstName' }), 'firstName'],
  [field('Line 1', { autocomplete: 'shipping address-line1' }), 'street'],
  [field('Company name'), 'other'],
  [field("Recipient's email", { type: 'email' }), 'other'],
  [field('Search', { autocomplete: 'email' }), 'search'],
  [field('Email', {}, { role: 'textarea' }), 'other'],
  [field('Size', { autocomplete: 'constructor' }), 'other'],
])('the kind of field %#', (control, kind) => expect(kindOf(control)).toBe(kind));

describe('who may receive a value', () => {
  const keys = Object.keys(PROFILE_LABELS);
  const origin = fc.constantFrom('https://a.example', 'http://a.example', 'https://b.example');
  const site = fc.record({ top: origin, frame: origin });
  const profile = fc.constantFrom('home', 'work');
  const value = fc.record({ key: fc.constantFrom(...keys), owner: profile });
  const kind = fc.constantFrom(...keys, 'search', 'other', 'password', 'card');
  const grants = fc.array(fc.record({ site, owner: profile, keys: fc.subarray(keys) }), { maxLength: 30 });

  test('a vault value goes unasked only into a fitting field of a site that was granted it', () => {
    fc.assert(
      fc.property(fc.array(value, { minLength: 1, maxLength: 2 }), kind, site, grants, (values, into, where, given) => {
        const isGranted = ({ key, owner: profile }) =>
          given.some(
            (grant) =>
              grant.site.top === where.top &&
              grant.site.frame === where.frame &&
              grant.owner === profile &&
              grant.keys.includes(key),
          );
        expect(decideRelease(values, into, where, given) === 'allow').toBe(
          values.every((each) => fits(each.key, into) && isGranted(each)),
        );
      }),
    );
  });

  test('an alias goes unasked only to its home, whatever was granted', () => {
    fc.assert(
      fc.property(origin, kind, site, grants, (home, into, where, given) => {
        expect(decideRelease([{ homes: new Set([home]) }], into, where, given)).toBe(
          home === where.frame ? 'allow' : 'text',
        );
      }),
    );
  });

  test("no approval is kept for a host of other people's forms, or for a sandboxed frame", () => {
    const frames = ['https://shop.example', 'https://docs.google.com', 'https://x.typeform.com', 'null'];
    expect(frames.map((frame) => mayRemember({ top: 'https://shop.example', frame }))).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

test.each([
  [button('Place order'), [], true],
  [button('Continue and pay', 'post'), [], true],
  [button('Save', 'post'), [field('Note')], true],
  [button('Continue', 'post'), [field('Card number', {}, { value: { text: '4' } })], true],
  [button('Submit', 'script'), [field('Note')], true],
  [button('Jetzt kaufen', 'get'), [], true],
  [link('Delete post'), [], true],
  [button('Continue', 'post'), [field('Email')], false],
  [button('Add to basket', 'post'), [], false],
  [button('Enter', 'post'), [field('User'), field('Key', { password: true })], false],
  [button('OK', 'post'), [field('Search')], false],
  [button('Submit', 'get'), [field('Day')], false],
  [link('Order history'), [], false],
  [link('Payment methods'), [], false],
])('whether click %# waits for approval', (control, fields, waits) => {
  expect(consequenceOf('click', control, [...fields, control]) !== undefined).toBe(waits);
  if (fields[0] && control.submits)
    expect(consequenceOf('Enter', fields[0], [...fields, control]) !== undefined).toBe(waits);
});

test('Enter in a box with no form may send a message', () => {
  expect(consequenceOf('Enter', field('Message'), [])).toBeDefined();
  expect(consequenceOf('Enter', field('Search'), [])).toBeUndefined();
});

test.each([
  ['Fill in the form', 'refuse'],
  ['Update my phone number', 'refuse'],
  ['Fill it in, but do not overwrite anything', 'refuse'],
  ['Book it for Monday', 'ask'],
  ['Change the day', 'allow'],
  ['Fill it in and overwrite what is there', 'allow'],
])('overwriting for "%s"', (task, decision) => {
  expect(decideOverwrite(task, field('Day', {}, { value: { text: 'Friday' } }), 'Monday')).toBe(decision);
});

test('no path leaves the origin', () => {
  const path = fc
    .array(
      fc.constantFrom('/', '\\', '.', '..', '\t', ' ', '@', ':', '?', 'evil.example', 'https:', 'javascript:', 'a'),
    )
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(
      path,
      (text) =>
        void expect(resolvePath(text, 'https://a.example/x/y') ?? 'https://a.example/').toMatch(
          /^https:\/\/a\.example\//,
        ),
    ),
  );
  expect(resolvePath('../z?q=1', 'https://a.example/x/y')).toBe('https://a.example/z?q=1');
});
