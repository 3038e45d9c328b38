import type { Call } from '@standin/core/protocol/task';
import type { Pictures } from '@standin/core/settings';
import type { Masked } from '@standin/core/text';
import type { ChatRequest } from '../models/model.ts';
import type { Trail } from '../recipes/trail.ts';
import type { Session } from '../session/session.ts';
import type { Traits } from './traits.ts';

export interface Exchange {
  question: Masked;
  answer: Masked;
}

/** What any kind of task works with. */
export interface Stage {
  session: Session;
  trail: Trail;
  /** Tells the user what is going on. */
  show: {
    activity(text: string): void;
    step(thought: Masked, picture: boolean): void;
    /** Returns a function that adds the result. */
    call(call: Call): (result: Masked, ok: boolean) => void;
    content(text: Masked): void;
  };
}

/** What the agent needs for one task. */
export interface Run extends Stage {
  traits: Traits;
  pictures: Pictures;
  stepLimit: number;
  /** The vault's tokens that can be typed. */
  tokens: string[];
  /** The profiles that Fill can take, the active one first. */
  profiles: string[];
  /** The questions that this one follows up. */
  earlier?: Exchange[];
  /** One model call. `onText` is given the reply so far. */
  complete(request: Omit<ChatRequest, 'context'>, onText?: (text: Masked) => void): Promise<Masked>;
}

export interface Ending {
  success: boolean;
  content: Masked;
}

const VISUAL =
  /\b(pictures?|images?|photos?|charts?|graphs?|diagrams?|drawings?|logo|icons?|maps?|colou?r(s|ed)?|shapes?|looks? like|screenshot|tallest|drawn)\b/i;

/** Whether a task speaks of things that text does not show. */
export const isVisual = (task: string): boolean => VISUAL.test(task);

export const isQuestion = (task: string): boolean =>
  /^(what|which|who|whose|when|where|why|how|is|are|does|tell me)\b/i.test(task);

/** A task such as "Open the guide and tell me the size", as what to do and what to answer then. */
export function splitQuestion(task: Masked): [errand: Masked, question?: Masked] {
  const [, errand, question] = /^(.+?),? (?:and|then) ((?:tell|give) me .+)$/is.exec(task) ?? [];
  return errand && question ? [errand as Masked, question as Masked] : [task];
}
