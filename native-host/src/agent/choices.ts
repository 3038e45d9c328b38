// What a model may reply with at one step: the schema that it is decoded under, and the reading of its reply.
import { Action, Direction, Key } from '@standin/core/actions';
import { describeIssues } from '@standin/core/failure';
import { fromCaller } from '@standin/core/mask/escape';
import type { MaskedControl } from '@standin/core/mask/page';
import { takesText } from '@standin/core/page';
import { braced, masked, type Masked } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';
import { z } from 'zod';
import type { Traits } from './traits.ts';

export type Controls = ReadonlyMap<number, MaskedControl>;

export interface Offer {
  controls: Controls;
  /** The actions that are on offer. All of them, if this is not given. */
  only?: ReadonlySet<Action['action']>;
  /** If given, the one verdict that `finish` may carry. */
  success?: boolean;
  /** If given, these and the tokens are all that may be typed. */
  texts?: readonly string[];
  /** The vault's tokens, some of which may be chosen from a list. */
  tokens: readonly string[];
  /** What Fill can be asked for. With no sections it is not on offer. */
  sections?: readonly string[];
  profiles?: readonly string[];
}

export interface Reply {
  thought: Masked;
  actions: Action[];
}

/** The name comes first, so that a small model chooses by meaning. */
export const labelOf = (index: number, { name }: MaskedControl): Masked =>
  masked`${oneLine(name, 60)} [${index}]`.trim() as Masked;

const TEXT = { type: 'string' };
const FLAG = { type: 'boolean' };
const oneOf = (values: readonly string[]) => ({ type: 'string', enum: [...new Set(values)] });

const shape = (name: Action['action'], required: object = {}, optional: object = {}) => ({
  type: 'object',
  properties: { action: { const: name }, ...required, ...optional },
  required: ['action', ...Object.keys(required)],
  additionalProperties: false,
});

/** Built from the live controls, so that a reply which names anything else cannot be decoded. */
export function replySchema(
  { controls, only, success, texts, tokens, sections = [], profiles = [] }: Offer,
  { thoughtFirst, maxActions }: Traits,
): object {
  const usable = [...controls].filter(([, { states }]) => !states.includes('disabled'));
  const targets = (suits: (control: MaskedControl) => boolean) =>
    usable.filter(([, control]) => suits(control)).map(([index, control]) => labelOf(index, control));
  const targeted = (name: Action['action'], labels: string[], required = {}, optional = {}) =>
    labels.length ? [shape(name, { target: oneOf(labels), ...required }, optional)] : [];
  const all = targets(() => true);
  const typable = texts ? [...texts, ...tokens.map(braced)] : [];
  const places = tokens.filter((token) => /(country|region|city)$/.test(token)).map(braced);

  const files = tokens.filter((token) => token.endsWith('.file')).map(braced);
  const named = sections.filter(Boolean);
  const fillOptions = {
    ...(named.length > 0 && { section: oneOf(named) }),
    ...(profiles.length > 1 && { profile: oneOf(profiles) }),
  };

  const actions = [
    ...(sections.length ? [shape('fill', {}, only ? {} : fillOptions)] : []),
    ...targeted(
      'upload',
      targets(({ role }) => role === 'file' && files.length > 0),
      { file: oneOf(files) },
    ),
    ...targeted(
      'click',
      targets((control) => !control.options && !(only && takesText(control))),
      {},
      only ? {} : { confirm: FLAG },
    ),
    ...targeted(
      'type',
      targets((control) => takesText(control) || control.role === 'slider'),
      { text: typable.length ? oneOf(typable) : TEXT },
      only ? {} : { clearFirst: FLAG },
    ),
    ...usable.flatMap(([index, control]) => {
      const options = control.options?.map((option) => oneLine(option, 60)) ?? [];
      return options.length
        ? targeted('select', [labelOf(index, control)], { option: oneOf([...options, ...places]) })
        : [];
    }),
    ...targeted('hover', all),
    shape('press_key', { key: oneOf(Key.options) }, all.length ? { target: oneOf(all) } : {}),
    shape('scroll', { direction: oneOf(Direction.options) }, all.length ? { target: oneOf(all) } : {}),
    shape('wait', { ms: { type: 'integer', minimum: 100, maximum: 10_000 } }),
    shape('navigate', { path: TEXT }),
    shape('look'),
    shape('answer', { text: TEXT }),
    shape('finish', { success: success === undefined ? FLAG : { const: success } }, only ? {} : { summary: TEXT }),
  ].filter(({ properties }) => only?.has(properties.action.const) ?? true);

  const thought = { thought: { type: 'string', maxLength: thoughtFirst ? 400 : 80 } };
  const list = { actions: { type: 'array', minItems: 1, maxItems: maxActions, items: { anyOf: actions } } };
  const properties = thoughtFirst ? { ...thought, ...list } : { ...list, ...thought };
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

const Envelope = z.object({
  thought: z.string().default(''),
  actions: z.array(z.record(z.string(), z.unknown())).min(1).max(50),
});

/** The index that a target names. A name that belongs to another index is an error, and never a hint. */
function indexOf(target: unknown, controls: Controls): number | undefined {
  const [, name = '', digits] = /^(.*?)\s*\[?(\d+)\]?$/s.exec(String(target)) ?? [];
  const control = controls.get(Number(digits));
  if (!control) return undefined;
  const bare = (text: string) => text.replace(/["'…\s]/g, '').toLowerCase();
  return bare(control.name).startsWith(bare(name)) ? Number(digits) : undefined;
}

/** Checks a reply again, since a server may have ignored the schema. Returns what is wrong with it, if anything. */
export function parseReply(text: string, controls: Controls): Reply | { complaint: Masked } {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\s*<think>.*?<\/think>/s, '').replace(/^\s*```(?:json)?|```\s*$/g, ''));
  } catch {
    return { complaint: masked`it is not one whole JSON object` };
  }
  const envelope = Envelope.safeParse(json);
  if (!envelope.success) return { complaint: masked`it needs "thought" and a list of "actions"` };

  const actions: Action[] = [];
  for (const { target, ...rest } of envelope.data.actions) {
    const index = target === undefined ? undefined : indexOf(target, controls);
    if (target !== undefined && index === undefined)
      return { complaint: masked`the page lists no control ${oneLine(fromCaller(JSON.stringify(target)), 80)}` };
    const action = Action.safeParse(index === undefined ? rest : { ...rest, target: index });
    if (!action.success) return { complaint: oneLine(fromCaller(describeIssues(action.error)), 300) };
    actions.push(action.data);
  }
  return { thought: oneLine(fromCaller(envelope.data.thought), 500), actions };
}
