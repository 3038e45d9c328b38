/** What the lexicon knows of a word, as bits. Most words have several: "Rose" is given, family, word and goods. */
export const Trait = {
  given: 1 << 0,
  family: 1 << 1,
  /** Among the most frequent given or family names of some country. */
  popular: 1 << 2,
  /** An ordinary word of English or of another language. */
  word: 1 << 3,
  /** An ordinary word that is still capitalised more often than not: "Mark", "Baker". */
  capitalised: 1 << 4,
  /** A country, a region or a large city. */
  place: 1 << 5,
  /** A proper noun that is neither a person nor a place: a company, a product, a language, a feast. */
  brand: 1 << 6,
  /** Something that a shop might sell. */
  goods: 1 << 7,
  /** A kind of person: "sister", "plumber". */
  role: 1 << 8,
  country: 1 << 9,
  /** An ordinary word of English. */
  english: 1 << 10,
  /** Goods whose noun ends the name of a product: "sofa", "serum", but not "office". */
  ware: 1 << 11,
  /** A phrase that is a brand and many people's name too: "Paul Smith". */
  namesake: 1 << 12,
} as const;
