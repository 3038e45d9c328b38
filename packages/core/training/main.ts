import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { CLEAR_ODDS, oddsOf } from '../src/detect/words/grams.ts';
import { pack } from '../src/detect/words/packing.ts';
import { Trait } from '../src/detect/words/traits.ts';
import { collectTraits, keysOf } from './lexicon.ts';
import { notices } from './notices.ts';
import * as sources from './sources.ts';
import { trainSpelling } from './spelling.ts';

const pathOf = (name: string) => fileURLToPath(new URL(`../src/detect/words/${name}`, import.meta.url));

async function write(name: string, data: unknown): Promise<void> {
  const filepath = pathOf(name);
  writeFileSync(filepath, await format(JSON.stringify(data), { ...(await resolveConfig(filepath)), filepath }));
}

const english = keysOf([...sources.basicEnglish, ...sources.commonEnglish, ...sources.uncommonEnglish]);
const given = [...keysOf(sources.given)];
const names = keysOf([...given, ...sources.family, ...sources.rareNames]);
const others = keysOf([
  ...english,
  ...sources.rareEnglish,
  ...sources.companiesAndTerms,
  ...sources.foreignTexts.flatMap((words) => words.slice(0, 15_000)),
]);
// Given names count twice and regional ones ten times, since the lists hold far fewer of them.
const regional = [...keysOf(sources.regionalNames)].flatMap((key) => Array<string>(9).fill(key));
const nameExamples = [...names, ...given, ...regional].filter((key) => !english.has(key));
const otherExamples = [...others].filter((key) => !names.has(key));
const weights = trainSpelling(nameExamples, otherExamples);
await write('spelling.json', weights);

const lexicon = collectTraits();
for (const [key, traits] of lexicon) {
  const odds = oddsOf(key, weights);
  if (
    (traits === Trait.family && odds >= CLEAR_ODDS) ||
    (traits === Trait.word && odds <= -CLEAR_ODDS && key.length > 6)
  )
    lexicon.delete(key);
}
await write('lexicon.json', pack(lexicon));
writeFileSync(pathOf('NOTICE'), notices());

console.log(`${lexicon.size} words; spelling from ${names.size} names and ${otherExamples.length} other words`);
