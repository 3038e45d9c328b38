import type { Finder } from '../finding.ts';
import { has, Tokens } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { evidenceAround } from './context.ts';
import { runsIn, type Run } from './runs.ts';

const ENOUGH = 3;

/** What a run gains from being listed with a name, or from repeating a word of one. */
const KINSHIP = 2.5;

/** Weighs every run of words that could be a name: by its words, by its surroundings, then by the names beside it. */
export const findNames: Finder = (text, cue) => {
  const tokens = new Tokens(text);
  const setting = { tokens, cue, uncased: text.slice(1) === text.slice(1).toLowerCase() };
  const runs = runsIn(tokens).map((run) => ({ ...run, evidence: run.evidence + evidenceAround(run, setting) }));

  const isName = (run: Run) => run.evidence >= ENOUGH;
  const known = new Set(
    runs.filter(isName).flatMap((run) => tokens.between(run.first, run.last).map((token) => token.text)),
  );
  if (known.size === 0) return [];
  const kin = new Set(
    runs.filter((run) =>
      tokens.between(run.first, run.last).some((token) => token.key.length > 2 && known.has(token.text)),
    ),
  );
  for (const order of [runs, runs.toReversed()]) {
    order.forEach((run, i) => {
      const neighbour = order[i - 1];
      const counts = neighbour && (isName(neighbour) || (kin.has(neighbour) && neighbour.evidence + KINSHIP >= ENOUGH));
      if (counts && areListed(tokens, neighbour, run)) kin.add(run);
    });
  }
  return runs
    .filter((run) => run.evidence + (kin.has(run) ? KINSHIP : 0) >= ENOUGH)
    .map(({ first, last }) => ({ start: tokens.at(first).start, end: tokens.at(last).end, kind: 'name' }));
};

/** "Ana, Bo and Cy", "Young, Ana", "ana.young". */
function areListed(tokens: Tokens, one: Run, other: Run): boolean {
  const [left, right] = one.first < other.first ? [one, other] : [other, one];
  if (right.first - left.last > 2 || has(tokens.at(other.first), Trait.brand)) return false;
  return /^(?:[,;] |,? (?:and|or|&) |[._/])$/i.test(
    tokens.text.slice(tokens.at(left.last).end, tokens.at(right.first).start),
  );
}
