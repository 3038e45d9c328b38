import { Action } from '@standin/core/actions';
import { estimateTokens } from '@standin/core/text';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replySchema } from './choices.ts';
import { Prompt } from './prompt.ts';
import { parseReply } from './reply.ts';
import { shortlist } from './shortlist.ts';
import { traitsOf } from './traits.ts';

const control = (ref, role, name, more = {}, raw = {}) => [
  ref,
  { role, name, states: [], raw: { ref, document: 'd', ...raw }, ...more },
];
const form = { id: 1 };
const controls = new Map([
  control(1, 'link', 'Basket'),
  control(2, 'select', 'Size', { options: ['Small', 'Large'], value: 'Small' }, { form, hints: {} }),
  control(3, 'button', 'Add to basket', {}, { form, submits: true }),
  control(4, 'input', 'Search', {}, { hints: {} }),
]);
const capable = traitsOf('any');
const reply = (...actions) => JSON.stringify({ thought: 'x', actions });

describe('a reply', () => {
  test('is read with its thinking or its fence taken off', () => {
    const text = reply({ action: 'click', target: 'Add to basket [3]' });
    for (const wrapped of [text, `<think>hm</think>\n${text}`, `\`\`\`json\n${text}\n\`\`\``])
      expect(parseReply(wrapped, controls).actions).toEqual([{ action: 'click', target: 3 }]);
  });

  test.each([
    { action: 'click', target: 'Basket [3]' },
    { action: 'click', target: 9 },
    { action: 'click', target: '#buy' },
    { action: 'click', target: 1, script: 'x' },
    { action: 'evaluate' },
    { action: 'wait', ms: 99 },
    { action: 'wait', ms: 10_001 },
    { action: 'press_key', key: 'Control+c' },
  ])('is refused for %j', (action) => expect(parseReply(reply(action), controls)).toHaveProperty('complaint'));

  test('never throws, and never names a control that was not listed', () => {
    const action = fc.record(
      {
        action: fc.constantFrom('click', 'hover', 'type'),
        target: fc.oneof(fc.jsonValue(), fc.nat(6)),
        text: fc.jsonValue(),
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.json(), action.map(reply)), (text) => {
        const { actions = [] } = parseReply(text, controls);
        expect(actions.filter(({ target }) => !controls.has(target))).toEqual([]);
      }),
      { seed: 7, numRuns: 1000 },
    );
  });
});

test('every action is in the schema and in the instructions', () => {
  const names = Action.options.map(({ shape }) => shape.action.value);
  const offered = replySchema(
    {
      controls: new Map([
        ...controls,
        control(5, 'file', 'CV'),
        control(6, 'slider', 'Volume', { value: '5' }),
        control(7, 'checkbox', 'Gift', { states: ['checked'] }),
      ]),
      tokens: ['cv.file'],
      sections: [''],
    },
    capable,
  ).properties.actions.items.anyOf.map(({ properties }) => properties.action.const);
  expect(offered.toSorted()).toEqual(names.toSorted());
  const prompt = new Prompt(capable, []);
  prompt.observe({ task: '', text: '', sections: [] });
  expect(names.filter((name) => !prompt.messages[0].text.includes(`"action":"${name}"`))).toEqual([]);
});

test('the prompt grows at its end, and stays inside the context for 999 steps', () => {
  const prompt = new Prompt(capable, ['email']);
  let rebuilt = 0;
  for (let step = 0; step < 999; step++) {
    const [first] = prompt.messages;
    prompt.observe({ task: 'The task', sections: [], text: `${step} ${'word '.repeat(1500)}` });
    rebuilt += Number(prompt.messages[0] !== first);
    expect(estimateTokens(prompt.messages.map(({ text }) => text).join())).toBeLessThan(capable.context * 0.8);
    expect(prompt.messages[1].text).toContain('The task');
    prompt.say('assistant', reply({ action: 'look' }));
    prompt.tell('Look: Done.');
    prompt.note(`Fact ${step}`);
  }
  expect(rebuilt).toBeLessThan(999 / 3);
});

describe('the shortlist', () => {
  const offer = (task, tried = [], text = '') => shortlist({ task, text, controls, sections: [''] }, { tried }, 3);
  const did = (index, action) => ({ ok: true, control: controls.get(index), action });

  test('offers the field, then its button, and success only after both', () => {
    const task = 'Add a large one to the basket';
    const chose = did(2, { action: 'select', option: 'Large' });
    expect([...offer(task).controls]).toMatchObject([[2, { options: ['Large'] }]]);
    expect(offer(task, [chose], 'one')).toEqual({
      controls: new Map([[3, controls.get(3)]]),
      only: new Set(['click']),
    });
    expect(offer(task, [chose, did(3, { action: 'click' })], 'one').success).toBe(true);
  });

  test('allows no claim of success for what the page does not bear out', () => {
    expect(offer('Open the basket and pay', [did(1, { action: 'click' })], 'Your basket').success).toBe(false);
  });

  test('allows no claim of success while a value or a removal is left', () => {
    const clicked = [did(3, { action: 'click' })];
    expect(offer('Add to basket for Sunday', clicked, 'Closed on Sunday').success).toBe(false);
    expect(offer('Remove large', [did(2, { action: 'select', option: 'Large' }), ...clicked], 'Remove').success).toBe(
      false,
    );
  });

  test("offers Fill, once, for the user's own details", () => {
    expect([...offer('Fill in the form with my details').only]).toEqual(['fill']);
    expect(offer('Fill in the form with my details', [{ ok: true, action: { action: 'fill' } }]).success).toBe(true);
  });

  test('pairs each quotation with the field that the task names beside it', () => {
    const fields = new Map([
      control(1, 'input', 'Code', {}, { hints: {} }),
      control(2, 'input', 'Team name', {}, { hints: {} }),
    ]);
    const task = 'Enter the team name "Owls" and the code "X1"';
    const { controls, texts } = shortlist({ task, text: '', controls: fields, sections: [] }, { tried: [] }, 3);
    expect([[...controls.keys()], texts]).toEqual([[1], ['X1']]);
  });

  test("offers no button of another product's row", () => {
    const rows = (...names) => new Map(names.map((row, i) => control(i + 1, 'button', 'Reserve', { row })));
    const offered = (controls) => [
      ...shortlist(
        { task: 'Reserve the copper hinge', text: '', controls, sections: [] },
        { tried: [] },
        3,
      ).controls.keys(),
    ];
    expect(offered(rows('Brass hinge', 'Steel bolt'))).toEqual([]);
    expect(offered(rows('Brass hinge', 'Copper hinge'))).toEqual([2]);
  });

  test('offers no box that is already as the task wants it', () => {
    const box = (ref, name, state) => control(ref, 'checkbox', name, { states: [state] });
    const boxes = new Map([box(1, 'Olives', 'checked'), box(2, 'Capers', 'unchecked'), box(3, 'Ham', 'unchecked')]);
    const sight = { task: 'Tick olives and capers, but not ham', text: '', controls: boxes, sections: [] };
    expect([...shortlist(sight, { tried: [] }, 3).controls.keys()]).toEqual([2]);
  });

  test("offers the task's own words to type", () => {
    expect(offer('Search for lemon cake').texts).toEqual(['lemon cake']);
    expect(offer('Search for "war and peace"').texts).toEqual(['war and peace']);
  });
});
