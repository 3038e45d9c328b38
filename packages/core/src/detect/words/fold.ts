const ASCII = /^\w*$/;
const NEITHER_LETTER_NOR_DIGIT = /[^\p{L}\p{N}]/gu;
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  ð: 'd',
  đ: 'd',
  ı: 'i',
  ł: 'l',
  ø: 'o',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
};

/** The key under which a word or a phrase is listed: lower case, with no accents, spaces or punctuation. */
export function fold(word: string): string {
  if (ASCII.test(word)) return word.toLowerCase();
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(NEITHER_LETTER_NOR_DIGIT, '')
    .replace(/[ßæðđıłøœþς]/g, (letter) => PLAIN[letter] ?? letter);
}

/** A set of keys from words separated by white space. */
export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/).map(fold));
}
