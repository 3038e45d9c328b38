import { isStarter } from '@standin/core/settings';

/** All that differs between models. The loop and the view are the same for each. */
export interface Traits {
  context: number;
  /** Tokens for a view to act on, and for one to answer a question from. */
  viewBudget: number;
  readingBudget: number;
  /** A model that cannot follow instructions is shown worked examples in their place. */
  byExample: boolean;
  /** A thought before the actions helps a model that can reason, and leads one that cannot astray. */
  thoughtFirst: boolean;
  maxActions: number;
  /** If set, only this many controls are offered: those nearest to what the task still asks for. */
  shortlist?: number;
}

const CAPABLE: Traits = {
  context: 16_384,
  viewBudget: 3000,
  readingBudget: 11_000,
  byExample: false,
  thoughtFirst: true,
  maxActions: 16,
};

const STARTER: Traits = {
  context: 8192,
  viewBudget: 500,
  readingBudget: 1200,
  byExample: true,
  thoughtFirst: false,
  maxActions: 1,
  shortlist: 3,
};

/** `limit` is the longest context that the model was trained for, if its server says. */
export function traitsOf(name: string, limit = Infinity): Traits {
  const traits = isStarter(name) ? STARTER : CAPABLE;
  const share = Math.min(1, limit / traits.context);
  return {
    ...traits,
    context: traits.context * share,
    viewBudget: traits.viewBudget * share,
    readingBudget: traits.readingBudget * share,
  };
}
