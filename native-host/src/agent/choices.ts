// What a model may reply with at one step, as the schema that it is decoded under.
import { Direction, Key, type Action } from '@standin/core/actions';
import type { MaskedControl } from '@standin/core/mask/page';
import { takesText, type State } from '@standin/core/page';
import { braced, joinMasked, masked, type Masked } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';
import type { Traits } from './traits.ts';

export type Controls = ReadonlyMap<number, MaskedControl>;

type Name = Action['action'];

export interface Offer {
  controls: Controls;
  /** The actions that are on offer, in their plainest form. All of them, if this is not given. */
  only?: ReadonlySet<Name>;
  /** Whether an action on a control is known not to help. */
  isSpent?: (action: Name, control: MaskedControl) => boolean;
  /** If given, the one verdict that `finish` may carry. */
  success?: boolean;
  /** If given, all that may be typed, and all that a slider may be set to. */
  texts?: readonly string[];
  numbers?: readonly number[];
  /** The vault's tokens, some of which may be chosen from a list. */
  tokens: readonly string[];
  /** What Fill can be asked for. With no sections it is not on offer. */
  sections?: readonly string[];
  profiles?: readonly string[];
  /** The view has all of the page, so there is nothing to find or to read. */
  whole?: boolean;
}

/** The name comes first, so that a small model chooses by meaning. */
export const labelOf = (index: number, { name, row }: MaskedControl): Masked =>
  masked`${joinMasked([oneLine(name, 60), row], ' of ')} [${index}]`.trim() as Masked;

const TEXT = { type: 'string' };
const FLAG = { type: 'boolean' };
const between = (minimum: number, maximum: number) => ({ type: 'integer', minimum, maximum });
const oneOf = (values: readonly string[]) => ({ type: 'string', enum: [...new Set(values)] });

const is = (state: State) => (control: MaskedControl) => control.states.includes(state);
const hasRole = (pattern: RegExp) => (control: MaskedControl) => pattern.test(control.role);

function shapesOf({
  controls,
  only,
  isSpent,
  success,
  texts = [],
  numbers,
  tokens,
  sections = [],
  profiles = [],
  whole,
}: Offer) {
  const shape = (name: Name, required: object = {}, optional: object = {}) => ({
    type: 'object',
    properties: { action: { const: name }, ...required, ...(only ? {} : optional) },
    required: ['action', ...Object.keys(required)],
    additionalProperties: false,
  });
  const labels = (name: Name, suits: (control: MaskedControl) => boolean) =>
    [...controls]
      .filter(
        ([, control]) => suits(control) && (name === 'scroll' || !is('disabled')(control)) && !isSpent?.(name, control),
      )
      .map(([index, control]) => labelOf(index, control));
  function targeted(name: Name, suits: (control: MaskedControl) => boolean, required = {}, optional = {}) {
    const targets = labels(name, suits);
    return targets.length ? [shape(name, { target: oneOf(targets), ...required }, optional)] : [];
  }
  const anyOf = (key: string, values: readonly string[]) => (values.length ? { [key]: oneOf(values) } : {});

  const text = texts.length ? oneOf(texts) : TEXT;
  const places = tokens.filter((token) => !only && /(country|region|city)$/.test(token)).map(braced);
  const files = tokens.filter((token) => token.endsWith('.file')).map(braced);
  const isClicked = (control: MaskedControl) =>
    !control.options &&
    !hasRole(/scrollbox|slider/)(control) &&
    !is('checked')(control) &&
    !is('unchecked')(control) &&
    !(only && takesText(control) && !is('readonly')(control));

  const shapes = [
    ...(sections.length
      ? [
          shape(
            'fill',
            {},
            { ...anyOf('section', sections.filter(Boolean)), ...(profiles.length > 1 && anyOf('profile', profiles)) },
          ),
        ]
      : []),
    ...targeted('upload', ({ role }) => role === 'file' && files.length > 0, { file: oneOf(files) }),
    ...targeted('click', isClicked, {}, { double: FLAG, confirm: FLAG, reply: TEXT }),
    ...targeted('type', takesText, { text }, { clearFirst: FLAG }),
    ...[...controls.values()].flatMap((list) => {
      const others = list.options
        ?.filter((option) => option && option !== list.value)
        .map((option) => oneLine(option, 60));
      return others?.length
        ? targeted('select', (control) => control === list, { option: oneOf([...others, ...places]) })
        : [];
    }),
    ...targeted('select', is('dropdown'), { option: text }),
    ...targeted('check', is('unchecked'), { checked: { const: true } }),
    ...targeted('check', (control) => is('checked')(control) && control.role !== 'radio', {
      checked: { const: false },
    }),
    ...targeted('slide', ({ role, value }) => role === 'slider' && value !== undefined, {
      value: numbers?.length ? { enum: numbers } : { type: 'number' },
    }),
    ...targeted('drag', hasRole(/draggable|button|option|slider/), { onto: oneOf(labels('scroll', () => true)) }),
    ...targeted('hover', () => true),
    shape(
      'press_key',
      only
        ? {
            key: { const: 'Enter' },
            ...anyOf(
              'target',
              labels('press_key', () => true),
            ),
          }
        : { key: oneOf(Key.options) },
      {
        ...anyOf(
          'target',
          labels('press_key', () => true),
        ),
        times: between(1, 100),
      },
    ),
    shape(
      'scroll',
      { direction: oneOf(Direction.options) },
      anyOf('target', labels('scroll', hasRole(/scrollbox|textarea/))),
    ),
    shape('wait', { ms: between(100, 10_000) }),
    shape('wait_for', { text: TEXT }, { gone: FLAG, seconds: between(1, 120) }),
    ...(whole ? [] : [shape('find', { text: TEXT }), shape('read', { question: TEXT })]),
    shape('navigate', { path: TEXT }),
    shape('back'),
    shape('look'),
    shape('note', { text: TEXT }),
    shape('ask_user', { question: TEXT }),
    shape('hand_off', { reason: TEXT }),
    shape('answer', { text: TEXT }),
    shape('finish', { success: success === undefined ? FLAG : { const: success } }, { summary: TEXT }),
  ].filter(({ properties }) => only?.has(properties.action.const) ?? true);
  // Whatever has been ruled out, a model must be able to give up.
  return shapes.length ? shapes : [shape('finish', { success: { const: false } })];
}

/** Built from the live controls, so that a reply which names anything else cannot be decoded. */
export function replySchema(offer: Offer, { thoughtFirst, maxActions }: Traits): object {
  const thought = { thought: { type: 'string', maxLength: thoughtFirst ? 400 : 80 } };
  const list = { actions: { type: 'array', minItems: 1, maxItems: maxActions, items: { anyOf: shapesOf(offer) } } };
  const properties = thoughtFirst ? { ...thought, ...list } : { ...list, ...thought };
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}
