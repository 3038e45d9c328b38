import { fold } from '../src/detect/words/fold.ts';
import { Trait } from '../src/detect/words/traits.ts';
import * as sources from './sources.ts';
import { withPlurals, wordsOf } from './wordnet.ts';

/** How far down a foreign frequency list words are taken, and how far down they outweigh a listed name. */
const FOREIGN_WORDS = 6000;
const FOREIGN_WORDS_OVER_NAMES = 2500;

export const keysOf = (words: readonly string[]) => new Set(words.map(fold).filter((key) => /^\p{L}{2,}$/u.test(key)));

const capitalisedInSpeech = (times: number) =>
  keysOf(sources.spoken.filter(({ word, count }) => count >= times && /^[A-Z]/.test(word)).map(({ word }) => word));

/** Settles what the sources say of each word, where they disagree, into one set of traits. */
export function collectTraits(): Map<string, number> {
  const lexicon = new Map<string, number>();
  const has = (key: string, traits: number) => ((lexicon.get(key) ?? 0) & traits) !== 0;
  const add = (traits: number, words: readonly string[], when: (key: string) => boolean = () => true) => {
    for (const key of keysOf(words)) if (when(key)) lexicon.set(key, (lexicon.get(key) ?? 0) | traits);
  };
  const isName = (key: string) => has(key, Trait.given | Trait.family);
  const isEnglish = (key: string) => has(key, Trait.english);
  const english = Trait.word | Trait.english;
  const webWords = keysOf(sources.webWords);
  const capitalised = capitalisedInSpeech(15);
  const oftenCapitalised = capitalisedInSpeech(900);

  const mayBeName = (key: string) => !webWords.has(key) || sources.webWordsAndNames.includes(key);
  add(Trait.given, sources.given, mayBeName);
  add(Trait.family, sources.family, mayBeName);
  add(Trait.popular, [...sources.popularGiven, ...sources.popularFamily], mayBeName);

  add(english, [...sources.basicEnglish, ...sources.webWords]);
  // Dictionaries have "peter" and "sally", but hardly anyone means the words.
  add(english, sources.commonEnglish, (key) => !(has(key, Trait.given) && oftenCapitalised.has(key)));
  add(english, sources.uncommonEnglish, (key) => !has(key, Trait.popular) && !(isName(key) && capitalised.has(key)));
  add(english, sources.rareEnglish, (key) => !isName(key) && key.length <= 6);
  add(Trait.capitalised, [...capitalised], (key) => isEnglish(key) && isName(key) && !webWords.has(key));

  // A given name that English texts often use, and that is no English word, is a well-known one.
  add(Trait.popular, [...oftenCapitalised], (key) => has(key, Trait.given) && !isEnglish(key));
  add(Trait.popular, sources.writtenEnglish, (key) => has(key, Trait.given) && !isEnglish(key) && key.length > 3);

  for (const words of sources.foreignTexts) {
    add(Trait.word, words.slice(0, FOREIGN_WORDS), (key) => !isName(key));
    add(
      Trait.word,
      words.slice(0, FOREIGN_WORDS_OVER_NAMES),
      (key) => !has(key, Trait.popular) && !capitalised.has(key),
    );
  }

  add(Trait.place, sources.majorPlaces);
  add(Trait.place, sources.minorPlaces, (key) => !(has(key, Trait.given) && has(key, Trait.popular)));
  add(Trait.country, sources.countries, (key) => !has(key, Trait.given) || sources.writtenEnglish.includes(key));
  add(Trait.brand, sources.knownBrands);
  add(
    Trait.brand,
    sources.companiesAndTerms,
    (key) => !has(key, Trait.given | Trait.popular | Trait.english | Trait.place),
  );
  add(Trait.namesake, sources.namesakes);
  add(english, sources.wares, (key) => !has(key, Trait.given | Trait.popular));
  add(Trait.goods | Trait.ware, sources.wares.flatMap(withPlurals), isEnglish);
  add(Trait.goods, wordsOf.goods, isEnglish);
  add(Trait.role, wordsOf.roles, (key) => isEnglish(key) && !has(key, Trait.capitalised));
  return lexicon;
}
