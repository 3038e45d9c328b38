import fc from 'fast-check';
import { expect, test } from 'vitest';
import { consequenceOf } from './consequence.ts';
import { decideOverwrite } from './overwrite.ts';
import { mayVisit, resolvePath } from './path.ts';

fc.configureGlobal({ seed: 7, numRuns: 500 });

const control = (role, name, more) => ({
  kind: 'control',
  role,
  name: { text: name },
  states: [],
  box: { x: 0, y: 0, width: 200, height: 30 },
  join: 'line',
  ...more,
});
const field = (name, hints = {}, more = {}) =>
  control('input', name, {
    hints: {
      type: 'text',
      autocomplete: '',
      name: '',
      id: '',
      placeholder: '',
      pattern: '',
      password: false,
      ...hints,
    },
    ...more,
  });
const button = (name, method) => control('button', name, { form: method && { method }, submits: Boolean(method) });
const link = (name) => control('link', name, { leadsTo: 'https://a.example' });
const pageOf = (...items) => ({ url: 'https://a.example/', origins: {}, language: 'en', title: '', items });

test.each([
  [button('Place order'), [], true],
  [button('Continue and pay', 'post'), [], true],
  [button('Save', 'post'), [field('Note')], true],
  [button('Continue', 'post'), [field('Card number', {}, { value: { text: '4' } })], true],
  [button('Continue'), [field('Card number', {}, { document: 'frame', sealed: {} })], true],
  [button('Submit', 'script'), [field('Note')], true],
  [button('Jetzt kaufen', 'get'), [], true],
  [link('Delete post'), [], true],
  [button('Continue', 'post'), [field('Email')], false],
  [button('Add to basket', 'post'), [], false],
  [button('Enter', 'post'), [field('Username'), field('Password', { type: 'password', password: true })], false],
  [button('OK', 'post'), [field('Search')], false],
  [button('Submit', 'get'), [field('Day')], false],
  [link('Order history'), [], false],
  [link('Payment methods'), [], false],
])('whether click %# waits for approval', (control, fields, waits) => {
  expect(consequenceOf('click', control, pageOf(...fields, control)) !== undefined).toBe(waits);
  if (fields[0] && control.submits)
    expect(consequenceOf('Enter', fields[0], pageOf(...fields, control)) !== undefined).toBe(waits);
});

test('Enter in a box with no form may send a message', () => {
  const [message, search] = [field('Message'), field('Search')];
  expect(consequenceOf('Enter', message, pageOf(message))).toBeDefined();
  expect(consequenceOf('Enter', search, pageOf(search))).toBeUndefined();
});

test.each([
  ['Fill in the form', 'refuse'],
  ['Update my phone number', 'refuse'],
  ['Fill it in, but do not overwrite anything', 'refuse'],
  ['Book it for Monday', 'ask'],
  ['Change the day', 'allow'],
  ['Fill it in and overwrite what is there', 'allow'],
])('overwriting for "%s"', (task, decision) => {
  expect(
    decideOverwrite(task, { type: 'none', control: field('Day', {}, { value: { text: 'Friday' } }) }, 'Monday'),
  ).toBe(decision);
});

test('no path leaves the origin', () => {
  const path = fc
    .array(
      fc.constantFrom('/', '\\', '.', '..', '\t', ' ', '@', ':', '?', 'evil.example', 'https:', 'javascript:', 'a'),
    )
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(
      path.filter((text) => !text.startsWith('https://')),
      (text) =>
        void expect(resolvePath(text, 'https://a.example/x/y') ?? 'https://a.example/').toMatch(
          /^https:\/\/a\.example\//,
        ),
    ),
  );
  expect(resolvePath('../z?q=1', 'https://a.example/x/y')).toBe('https://a.example/z?q=1');
});

test.each([
  ['https://pay.shop.example.com', 'Buy a mug', true],
  ['https://en.wikipedia.org', 'Look it up on wikipedia.org.', true],
  ['https://en.wikipedia.org', 'See https://en.wikipedia.org/wiki/Mug', true],
  ['http://localhost:8080', 'Then open localhost:8080', true],
  ['http://localhost:8081', 'Then open localhost:8080', false],
  ['https://wikipedia.xyz', 'Look it up on Wikipedia', false],
  ['https://wikipedia.org.evil.com', 'Look it up on wikipedia.org', false],
  ['https://post.com', 'Write to ann@post.com', false],
  ['https://post.com', 'Write to ann@mail.post.com', false],
  ['https://ann.com', 'Write to ann.com@post.org', false],
  ['https://evil.github.io', 'Open docs.github.io', false],
])('going to %s for "%s" needs no approval: %s', (origin, task, allowed) => {
  expect(mayVisit(origin, ['https://shop.example.com'], task)).toBe(allowed);
});
