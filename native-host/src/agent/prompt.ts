import { fromCaller } from '@standin/core/mask/escape';
import { braced, clipMasked, estimateTokens, joinMasked, masked, type Masked } from '@standin/core/text';
import { changesSince } from '@standin/core/view/changes';
import type { Message } from '../models/model.ts';
import type { Sight } from '../session/eyes.ts';
import { EXAMPLES } from './examples.ts';
import { INSTRUCTIONS } from './instructions.ts';
import type { Traits } from './traits.ts';

/** The most that any supported model charges for a picture. */
const PICTURE_TOKENS = 1400;
/** After this many views of changes the page is hard to piece together, and is sent whole. */
const MAX_CHANGES = 6;

const costOf = ({ text, picture }: Message) => estimateTokens(text) + 8 + (picture ? PICTURE_TOKENS : 0);

/** The last lines that fit the budget, under a heading. */
function latest(heading: Masked, lines: readonly Masked[], budget: number): Masked | false {
  let left = budget;
  const first = lines.findLastIndex((line) => (left -= estimateTokens(line) + 1) < 0) + 1;
  return (
    lines.length > 0 &&
    joinMasked([heading, first > 0 && masked`(${first} earlier ones are left out)`, ...lines.slice(first)], '\n')
  );
}

/** How every prompt of a model starts. */
export const preambleOf = ({ byExample }: Traits): Message[] =>
  byExample ? EXAMPLES : [{ role: 'system', text: INSTRUCTIONS }];

/** A task's prompt. It grows only at its end, so that the server can reuse its work on all that came before. */
export class Prompt {
  messages: Message[] = [];
  readonly #history: Masked[] = [];
  readonly #notes: Masked[] = [];
  #news: Masked[] = [];
  #lastView = masked``;
  #changes = 0;

  constructor(
    private readonly traits: Traits,
    private readonly tokens: readonly string[],
    private readonly profiles: readonly string[] = [],
  ) {}

  /** Adds the next turn. At three quarters of the context it starts again from the task, the notes and the view. */
  observe({ task, text: page, picture, sections }: Sight): void {
    const named = joinMasked(
      sections.map((name) => name && masked`"${name}"`),
      ', ',
    );
    const toFill = !this.traits.byExample && named && masked`Sections to fill: ${named}`;
    const turn: Message = {
      role: 'user',
      text: joinMasked([...this.#news, this.#abridged(page), toFill], '\n'),
      picture,
    };
    const cost = [...this.messages, turn].reduce((sum, message) => sum + costOf(message), 0);
    if (this.messages.length && cost <= 0.75 * this.traits.context && !this.traits.byExample) this.messages.push(turn);
    else {
      const text = this.#opening(task, joinMasked([page, toFill], '\n'));
      this.messages = [...preambleOf(this.traits), { role: 'user', text, picture }];
      this.#changes = 0;
    }
    this.#news = [];
    this.#lastView = page;
  }

  say(role: 'user' | 'assistant', text: Masked): void {
    this.messages.push({ role, text });
  }

  /** Keeps an action's result, or advice, for the next turn. */
  tell(line: Masked): void {
    this.#news.push(line);
    this.#history.push(clipMasked(line, 300));
  }

  /** Keeps a fact for when the prompt is rebuilt. */
  note(line: Masked): void {
    this.#notes.push(line);
  }

  #abridged(page: Masked): Masked {
    if (page === this.#lastView) return masked`The page has not changed.`;
    const view = this.#changes < MAX_CHANGES ? changesSince(this.#lastView, page) : page;
    this.#changes = view === page ? 0 : this.#changes + 1;
    return view;
  }

  #opening(task: Masked, view: Masked): Masked {
    const { byExample, context } = this.traits;
    if (byExample)
      return masked`${view}\nTask: ${task}\nDone so far: ${joinMasked(this.#history.slice(-4), ' ') || masked`nothing`}`;
    return joinMasked(
      [
        masked`Task: ${task}`,
        this.tokens.length
          ? masked`The user's details: ${joinMasked(this.tokens.map(braced), ' ')}`
          : masked`The user has saved no details.`,
        this.profiles.length > 1 && masked`Profiles, the active one first: ${fromCaller(this.profiles.join(', '))}`,
        latest(masked`Notes:`, this.#notes, context / 8),
        latest(masked`Done so far:`, this.#history, context / 16),
        view,
      ],
      '\n',
    );
  }
}
