// A recipe as plain lines. One table of sentences serves both writing and reading.
import { Action } from '../actions.ts';
import { describeIssues, Failure } from '../failure.ts';
import { Role } from '../page.ts';
import type { Landmark, Recipe, Step } from './step.ts';

export const MAX_RECIPE = 100_000;

/** A slot that is named after an argument of the action, and the arguments that the sentence itself implies. */
const SENTENCES: [string, Step['action'], object?][] = [
  ['click {target}', 'click'],
  ['click {target} after approval', 'click', { confirm: true }],
  ['click {target} and reply {reply}', 'click'],
  ['double-click {target}', 'click', { double: true }],
  ['type {text} into {target}', 'type'],
  ['append {text} to {target}', 'type', { clearFirst: false }],
  ['choose {option} in {target}', 'select'],
  ['tick {target}', 'check', { checked: true }],
  ['untick {target}', 'check', { checked: false }],
  ['slide {target} to {value}', 'slide'],
  ['drag {target} onto {onto}', 'drag'],
  ['attach {file} to {target}', 'upload'],
  ['fill', 'fill'],
  ['fill {section}', 'fill'],
  ['fill from {profile}', 'fill'],
  ['fill {section} from {profile}', 'fill'],
  ['hover over {target}', 'hover'],
  ['press {key}', 'press_key'],
  ['press {key} in {target}', 'press_key'],
  ['press {key} {times} times', 'press_key'],
  ['press {key} {times} times in {target}', 'press_key'],
  ['scroll {direction}', 'scroll'],
  ['scroll {direction} in {target}', 'scroll'],
  ['wait {ms} ms', 'wait'],
  ['wait for {text}', 'wait_for'],
  ['wait for {text} up to {seconds} s', 'wait_for'],
  ['wait until {text} is gone', 'wait_for', { gone: true }],
  ['wait until {text} is gone up to {seconds} s', 'wait_for', { gone: true }],
  ['go to {path}', 'navigate'],
  ['go back', 'back'],
  ['hand over {reason}', 'hand_off'],
  ['ask the model {question}', 'read'],
];

const SLOT = /\{(\w+)\}/g;
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const LANDMARK = new RegExp(
  String.raw`(${Role.options.join('|')})\s+(${QUOTED})(?:\s+of\s+(${QUOTED}))?(?:\s+#([1-9]\d*))?`,
);

const quote = (text: unknown) => JSON.stringify(text);
const unquote = (text: string) => JSON.parse(text) as string;

function kindOf(slot: string): { pattern: string; read(text: string): unknown; write(value: unknown): string } {
  if (slot === 'target' || slot === 'onto')
    return {
      pattern: LANDMARK.source.replace(/\((?!\?)/g, '(?:'),
      read(text) {
        const [, role, name = '', row, nth] = LANDMARK.exec(text) ?? [];
        return { role, name: unquote(name), row: row && unquote(row), nth: nth && Number(nth) };
      },
      write(value) {
        const { role, name, row, nth } = value as Landmark;
        return [role, quote(name), row && `of ${quote(row)}`, nth && `#${nth}`].filter(Boolean).join(' ');
      },
    };
  if (/^(value|times|ms|seconds)$/.test(slot)) return { pattern: String.raw`-?[\d.e+-]+`, read: Number, write: String };
  if (/^(key|direction)$/.test(slot)) return { pattern: String.raw`\w+`, read: String, write: String };
  return { pattern: QUOTED, read: unquote, write: quote };
}

const GRAMMAR = SENTENCES.map(([sentence, action, implied = {}]) => ({
  sentence,
  action,
  implied: Object.entries(implied),
  slots: Array.from(sentence.matchAll(SLOT), ([, slot = '']) => slot),
  pattern: new RegExp(
    `^${sentence.replaceAll(' ', '\\s+').replace(SLOT, (_, slot: string) => `(${kindOf(slot).pattern})`)}$`,
  ),
}));

/** The sentence that says most of the step. */
export function writeStep(step: Step): string {
  const args: Record<string, unknown> = step;
  const [best] = GRAMMAR.filter(
    ({ action, slots, implied }) =>
      action === step.action &&
      slots.every((slot) => args[slot] !== undefined) &&
      implied.every(([key, value]) => args[key] === value),
  ).sort((a, b) => 2 * (b.slots.length - a.slots.length) + b.implied.length - a.implied.length);
  return best?.sentence.replace(SLOT, (_, slot: string) => kindOf(slot).write(args[slot])) ?? '';
}

export const writeRecipe = ({ task, url, steps }: Recipe): string =>
  `${[task && `task ${quote(task)}`, url && `open ${quote(url)}`, ...steps.map(writeStep)].filter(Boolean).join('\n')}\n`;

function readStep(line: string): Step {
  for (const { action, implied, slots, pattern } of GRAMMAR) {
    const texts = pattern.exec(line)?.slice(1);
    if (!texts) continue;
    const args = Object.fromEntries([...implied, ...slots.map((slot, i) => [slot, kindOf(slot).read(texts[i] ?? '')])]);
    const { error } = Action.safeParse({
      action,
      ...args,
      ...(args.target && { target: 1 }),
      ...(args.onto && { onto: 1 }),
    });
    if (error) throw new Error(describeIssues(error));
    return { action, ...args } as Step;
  }
  const [verb = ''] = line.split(/\s/);
  const near = GRAMMAR.filter(({ sentence }) => sentence.split(' ')[0] === verb).map(({ sentence }) => sentence);
  const verbs = new Set(['task', 'open', ...GRAMMAR.map(({ sentence }) => sentence.split(' ')[0])]);
  throw new Error(
    near.length
      ? `Write it as: ${near.join('; ')}. Text goes in "quotes", and a target is a role and a name, such as button "Save".`
      : `Start it with one of: ${[...verbs].join(', ')}; or with # for a comment.`,
  );
}

const HEADING = new RegExp(String.raw`^(task|open)\s+(${QUOTED})$`);

/** Throws `bad_input`, naming the line and its fix. */
export function readRecipe(text: string): Recipe {
  if (text.length > MAX_RECIPE) throw new Failure('bad_input', 'A recipe may have 100,000 characters. Split it.');
  const recipe: Recipe = { steps: [] };
  text.split(/\r\n?|\n/).forEach((written, i) => {
    // Some editors curl quotes as they are typed.
    const line = written.includes('"') ? written.trim() : written.trim().replace(/[“”„]/g, '"');
    try {
      const [, heading, quoted = ''] = HEADING.exec(line) ?? [];
      if (heading === 'task') recipe.task = unquote(quoted);
      else if (heading && (recipe.url || recipe.steps.length))
        throw new Error('Only the start is opened. Later, write: go to "…".');
      else if (heading && !/^"https?:\/\/\w/.test(quoted))
        throw new Error('Give a whole address, starting with https://.');
      else if (heading) recipe.url = unquote(quoted);
      else if (line && !line.startsWith('#')) recipe.steps.push(readStep(line));
    } catch (error) {
      const fix =
        error instanceof SyntaxError
          ? 'Between quotes, write a backslash as \\\\ and a tab as \\t.'
          : (error as Error).message;
      throw new Failure('bad_input', `Line ${i + 1} of the recipe cannot be read. ${fix}`);
    }
  });
  if (!recipe.steps.length)
    throw new Failure('bad_input', 'The recipe has no step. Add one, such as: click button "Save".');
  return recipe;
}
