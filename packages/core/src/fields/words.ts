const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`[${UNSPACED}ー]|[^\P{L}${UNSPACED}]+|\d+`, 'gu');
const NOT_ASCII = /[^ -~]/;
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', đ: 'd', ı: 'i', ł: 'l', ø: 'o', œ: 'oe', ς: 'σ' };

/**
 * The words of a label or an identifier, in lower case and without accents: `billingAddress_2` has three.
 * In a script that has no spaces, each character is a word.
 */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z])(?=[A-Z])|([A-Z])(?=[A-Z][a-z]{2})/g, '$& ');
  if (!NOT_ASCII.test(spaced)) return spaced.toLowerCase().match(/[a-z]+|\d+/g) ?? [];
  const plain = spaced
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[ßæđıłøœς]/g, (letter) => PLAIN[letter] ?? letter);
  return plain.match(WORD) ?? [];
}
