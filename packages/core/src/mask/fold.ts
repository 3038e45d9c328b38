/** Text reduced to the letters and digits that every spelling of a value shares. */
export interface Folded {
  source: string;
  key: string;
  /** For each character of `key`, where in `source` it starts and ends. */
  starts: number[];
  ends: number[];
}

/** Letters that Unicode does not decompose, and letters with two lower-case forms. */
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};

/** The digit zero in Arabic, Persian, Devanagari, Bengali and Thai. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

const PERCENT_ENCODED =
  /%(?:25)?[0-7][\da-f]|%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}/iy;

const known = new Map<string, string>();

function foldCharacter(character: string): string {
  let folded = known.get(character);
  if (folded === undefined) {
    const code = character.charCodeAt(0);
    const zero = ZEROS.find((first) => code >= first && code <= first + 9);
    const plain = zero ? String(code - zero) : character.normalize('NFKD').toLowerCase();
    folded = plain.replace(/./gsu, (part) => PLAIN[part] ?? (/[\p{L}\p{N}]/u.test(part) ? part : ''));
    known.set(character, folded);
  }
  return folded;
}

const ASCII = Array.from({ length: 128 }, (_, code) => foldCharacter(String.fromCharCode(code)));

/** The character that percent-encoding spells at `at`, with the length of its spelling. */
function decodeAt(source: string, at: number): [character: string, length: number] | undefined {
  PERCENT_ENCODED.lastIndex = at;
  const encoded = PERCENT_ENCODED.exec(source)?.[0];
  if (!encoded) return undefined;
  return [new URLSearchParams(`c=${encoded.replace(/^%25(?=..)/, '%')}`).get('c') ?? '', encoded.length];
}

/** Drops case, accents, spacing and punctuation, and undoes percent-encoding unless `decode` is false. */
export function fold(source: string, decode = true): Folded {
  let key = '';
  const starts: number[] = [];
  const ends: number[] = [];
  for (let at = 0; at < source.length;) {
    const code = source.charCodeAt(at);
    // Most text is ASCII, which needs no more than this.
    if (code < ASCII.length && source[at] !== '%') {
      if (ASCII[code]) {
        key += ASCII[code];
        starts.push(at);
        ends.push(at + 1);
      }
      at++;
      continue;
    }
    const plain = String.fromCodePoint(source.codePointAt(at) ?? 0);
    const [character, length] = (decode && plain === '%' && decodeAt(source, at)) || [plain, plain.length];
    const folded = foldCharacter(character);
    key += folded;
    for (let i = 0; i < folded.length; i++) {
      starts.push(at);
      ends.push(at + length);
    }
    // An accent or a vowel sign belongs to the letter before it.
    if (!folded && ends.at(-1) === at && character > '\u02ff' && /\p{M}/u.test(character))
      ends[ends.length - 1] = at + length;
    at += length;
  }
  return { source, key, starts, ends };
}

export const keyOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/gu, foldCharacter);

/** Scripts that put no space between words, or that join particles and endings to a name. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Whether a word may begin or end just before character `at` of the key. */
export function isBoundary({ source, key, starts, ends }: Folded, at: number): boolean {
  const before = starts[at - 1];
  const after = starts[at];
  if (before === undefined || after === undefined) return true;
  if (before === after) return false;
  if (ends[at - 1] !== after) return true;
  const pair = key.slice(at - 1, at + 1);
  return (
    UNSPACED.test(pair) || /\d\D|\D\d/.test(pair) || /\p{Ll}\p{Lu}/u.test(source.charAt(before) + source.charAt(after))
  );
}
