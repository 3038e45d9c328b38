// Narrows a step for a model that cannot plan, by the words that the task and the page share.
import type { Action } from '@standin/core/actions';
import type { MaskedControl } from '@standin/core/mask/page';
import { takesText } from '@standin/core/page';
import { keywords, sharedKeywords } from '@standin/core/text';
import type { Sight } from '../session/session.ts';
import type { Offer } from './choices.ts';
import type { Progress, Tried } from './progress.ts';

/** These say how to work a page, and not what to look for on it. */
const MANNER = keywords(
  'open go visit show view see take follow link click press tap button choose pick select set list menu option enter type fill put field box tick form submit send apply about up as into its them using use now after first navigate section called named tab',
);

/** A control that scores less than this share of the best is not offered. */
const NEAR_ENOUGH = 2 / 3;

const SUBMITS = /\b(submit|send|apply|search|find|look up)\b/i;

const OWN_DETAILS = /\bfill (in|out) (the|this) (\w+ )?form\b|\bmy (\w+ )?(details|address|profile|info\w*)\b/i;

const wordsOf = ({ action, control }: Tried) =>
  [control?.name, 'text' in action && action.text, 'option' in action && action.option].filter(Boolean).join(' ');

const isEntry = ({ action, control }: Tried) =>
  action.action === 'type' || action.action === 'select' || control?.raw.hints !== undefined;

const inSameForm = (a: MaskedControl, b: MaskedControl | undefined) =>
  a.raw.document === b?.raw.document && a.raw.form?.id === b.raw.form?.id;

/**
 * Offers the `size` controls that best match what the task asks for and nothing has yet dealt with. The model can
 * claim success only when each word of the task has been acted on or is on the page, and no form is left unsent.
 */
export function shortlist(
  { task, text, controls, sections }: Sight,
  { tried, doubt }: Pick<Progress, 'tried' | 'doubt'>,
  size: number,
): Omit<Offer, 'tokens'> {
  const fills = tried.filter(({ action }) => action.action === 'fill');
  if (OWN_DETAILS.test(task) && sections.length && !fills.length)
    return { controls: new Map(), only: new Set(['fill']) };

  const done = tried.filter(({ ok }) => ok);
  const details = fills.some(({ ok }) => ok) ? task.match(new RegExp(OWN_DETAILS, 'gi'))?.join(' ') : '';
  const dealtWith = keywords([details, ...done.map(wordsOf)].join(' '));
  const open = new Set([...keywords(task)].filter((word) => !dealtWith.has(word)));
  const wanted = new Set([...open].filter((word) => !MANNER.has(word)));

  const last = done.at(-1);
  const filled =
    last?.action.action === 'fill'
      ? [...controls.values()].findLast(({ raw }) => raw.entered)
      : last && isEntry(last)
        ? last.control
        : undefined;
  const fresh = [...controls].filter(
    ([, control]) =>
      !control.states.includes('disabled') &&
      !control.raw.entered &&
      !tried.some((step) => step.control?.raw.ref === control.raw.ref && inSameForm(control, step.control)),
  );
  const sends = (control: MaskedControl) => control.role === 'button' && (control.raw.submits || !control.raw.form);

  function score(control: MaskedControl): number {
    const named = sharedKeywords(wanted, control.name);
    const offers = Math.max(
      0,
      ...(control.options ?? [])
        .filter((option) => option !== control.value)
        .map((option) => sharedKeywords(wanted, option)),
    );
    // Of two names that hold the same words, the one with fewer others is nearer.
    const nearness = named + offers + named / (1 + keywords(control.name).size);
    return sends(control) && inSameForm(control, filled) && (SUBMITS.test(task) || named)
      ? nearness + 0.5 + sharedKeywords(open, control.name)
      : nearness;
  }

  const matching = fresh
    .map(([index, control]) => ({ index, control, score: score(control) }))
    .filter((entry) => entry.score > 0);
  // Fields come first, then the button that sends them, and only then whatever leads away from the form.
  const stages = [
    ({ raw }: MaskedControl) => Boolean(raw.hints),
    (control: MaskedControl) => sends(control) && inSameForm(control, filled),
    () => true,
  ];
  const ready =
    stages.map((belongs) => matching.filter(({ control }) => belongs(control))).find((stage) => stage.length) ?? [];
  const best = ready
    .sort((a, b) => b.score - a.score)
    .filter((entry) => entry.score >= (ready[0]?.score ?? 0) * NEAR_ENOUGH)
    .slice(0, size);

  const unsent =
    filled !== undefined && SUBMITS.test(task) && [...controls.values()].some((control) => inSameForm(control, filled));
  const met =
    done.length > 0 &&
    !doubt &&
    !unsent &&
    sharedKeywords(wanted, text) === wanted.size &&
    !best.some(({ control }) => control.raw.hints || sends(control));
  const only = new Set<Action['action']>(['click', 'type', 'select', 'check']);
  if (unsent && !best.length && takesText(filled))
    return {
      controls: new Map([...controls].filter(([, { raw }]) => raw.ref === filled.raw.ref)),
      only: new Set(['press_key']),
      success: false,
    };
  if (met || !best.length) only.add('finish');
  const offered = best.map(({ index, control }) => [index, withFittingOptions(control, wanted)] as const);
  return {
    controls: new Map(offered),
    only,
    success: met,
    texts: phrasesOf(task, best.map(({ control }) => control.name).join(' ')),
  };
}

function withFittingOptions(control: MaskedControl, wanted: ReadonlySet<string>): MaskedControl {
  const options = control.options?.filter((option) => sharedKeywords(wanted, option));
  return options?.length ? { ...control, options } : control;
}

/** What the task may want typed: its quotations, or else its runs of words that are not about the page or the field. */
function phrasesOf(task: string, fieldNames: string): string[] {
  const quoted = Array.from(task.matchAll(/["“]([^"”]+)["”]/g), ([, phrase = '']) => phrase);
  if (quoted.length) return quoted;
  const skipped = new Set([...MANNER, ...keywords(`${fieldNames} search find look`)]);
  const isContent = (word: string) =>
    word.includes('{{') || [...keywords(word)].some((keyword) => !skipped.has(keyword));
  const runs = task.split(/\s+/).map((word) => (isContent(word) ? word.replace(/[.,;!?]$/, '\n') : '\n'));
  return runs
    .join(' ')
    .split('\n')
    .map((run) => run.trim())
    .filter(Boolean);
}
