import type { Finder } from '../finding.ts';
import { ENOUGH, Tokens, type Stretch } from '../words/tokens.ts';
import { Trait } from '../words/traits.ts';
import { fromSentence } from './grammar.ts';
import { fromIntroduction } from './introductions.ts';
import { runsIn } from './runs.ts';
import { sceneOf } from './scene.ts';
import { forThing } from './things.ts';

/** What a run gains from being listed with a name, or from repeating a word of one. */
const KINSHIP = 2.5;

/** Weighs every run of words that could be a name: by its words, by its surroundings, then by the names near it. */
export const findNames: Finder = (text, cue) => {
  const tokens = new Tokens(text);
  const runs = runsIn(tokens).map((run) => weighed(run, tokens, cue));
  const names = new Set(runs.filter((run) => run.evidence >= ENOUGH));
  if (names.size === 0) return [];
  if (names.size < runs.length) addKin(names, runs, tokens);
  return runs
    .filter((run) => names.has(run))
    .map(({ first, last }) => ({ start: tokens.at(first).start, end: tokens.at(last).end, kind: 'name' }));
};

function weighed(run: Stretch, tokens: Tokens, cue: string): Stretch {
  const scene = sceneOf(tokens, run);
  const introduction = fromIntroduction(scene, cue);
  const introduced = introduction > 0;
  const evidence = run.evidence + introduction + fromSentence(scene, introduced) - forThing(scene, introduced, cue);
  return { first: run.first, last: run.last, evidence };
}

function addKin(names: Set<Stretch>, runs: Stretch[], tokens: Tokens): void {
  const wordsOf = (run: Stretch) => tokens.between(run.first, run.last).map((token) => token.text);
  const known = new Set([...names].flatMap(wordsOf).filter((word) => word.length > 2));
  // One pass in each direction carries a name along a whole list.
  let neighbour: Stretch | undefined;
  for (const run of [...runs, ...runs.toReversed()]) {
    if (!names.has(run) && run.evidence + KINSHIP >= ENOUGH) {
      const listed = neighbour && names.has(neighbour) && areListed(tokens, neighbour, run);
      if (listed || wordsOf(run).some((word) => known.has(word))) names.add(run);
    }
    neighbour = run;
  }
}

/** "Ana, Bo and Cy", "Young, Ana", "ana.young". */
function areListed(tokens: Tokens, name: Stretch, other: Stretch): boolean {
  const [left, right] = name.first < other.first ? [name, other] : [other, name];
  if (right.first - left.last > 2 || tokens.at(other.first).has(Trait.brand)) return false;
  const between = tokens.text.slice(tokens.at(left.last).end, tokens.at(right.first).start);
  return /^(?:[,;] ?|\t|,? (?:and|or|&) |[._/])$/i.test(between);
}
