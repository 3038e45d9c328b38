// Splits a vCard file into cards and properties. ical.js knows versions 3 and 4, so a line of 2.1 is first made to
// look like theirs.
import ICAL from 'ical.js';
import { decode as decodeQuotedPrintable } from 'libqp';
import { decodeText } from './draft.ts';

export interface Property {
  /** In capitals, without its group. */
  name: string;
  /** In lower case, such as `work` and `pref`. */
  types: string[];
  /** The parts of its value between semicolons. Throws `bad_input` if they are not in their character set. */
  parts(): string[];
}

export interface Card {
  properties: Property[];
  /** The numbers of the lines that could not be read. */
  unread: number[];
  /** False if the file ends, or the next card begins, before this one has ended. */
  whole: boolean;
}

interface Line {
  number: number;
  /** Its first line in the file, then those that continue it. */
  pieces: string[];
}

const QUOTED_PRINTABLE = /^[^:]*[;=]QUOTED-PRINTABLE[;:]/i;
const BINARY = /^[^:]*[;=](BASE64|B)[;:]/i;
const BOUNDARY = /^\s*(BEGIN|END):\s*VCARD\s*$/i;

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const [i, piece] of text.split(/\r*\n|\r/).entries()) {
    const pieces = lines.at(-1)?.pieces ?? [];
    const [first = ''] = pieces;
    const soft = /=[ \t]*$/.test(pieces.at(-1) ?? '') && QUOTED_PRINTABLE.test(first);
    const continues = soft || /^[ \t]/.test(piece) || (!piece.includes(':') && BINARY.test(first));
    if (first && continues && !BOUNDARY.test(first) && !BOUNDARY.test(piece)) pieces.push(piece);
    else if (piece.trim()) lines.push({ number: i + 1, pieces: [piece] });
  }
  return lines;
}

/** 2.1 keeps the space that starts a folded line, and later versions drop it. */
function unfolded({ pieces }: Line, old: boolean): string {
  const text = pieces.join('\n');
  const joined = QUOTED_PRINTABLE.test(text) ? text.replace(/=[ \t]*\n/g, '') : text;
  return joined.replace(old ? /\n/g : /\n[ \t]?/g, '');
}

/** Stands for a plain backslash, which ical.js would take to escape the semicolon after it. It is no byte. */
const BACKSLASH = '\u0100';

/** `TEL;CELL` becomes `TEL;TYPE=CELL`, in any version, since phones write it in all. 2.1 escapes only semicolons. */
function modernised(line: string, old: boolean): string {
  const head = /^(?:"[^"]*"|[^:"])*/.exec(line)?.[0] ?? '';
  const value = line.slice(head.length);
  const named = head.replace(/"[^"]*"|;\s*([\w,-]+)(?=;|$)/g, (all, bare?: string) => (bare ? `;TYPE=${bare}` : all));
  return named + value.replace(old ? /\\(?!;)/g : /\\\\/g, BACKSLASH);
}

const { vcard3 } = ICAL.design;

/** Every value is read as structured text. The library would otherwise cut dates to shape, right or wrong. */
const AS_TEXT = {
  ...vcard3,
  value: { text: vcard3.value.text },
  property: new Proxy({}, { has: () => true, get: () => ({ defaultType: 'text', structuredValue: ';' }) }),
};

type Parsed = [
  name: string,
  params: Record<string, string | string[] | undefined>,
  type: string,
  value: string | string[],
];

/** `line` has one character for each byte, as each property of 2.1 names its own character set. */
function propertyOf(line: string, old: boolean): Property {
  const [name, params, , value] = ICAL.parse.property(modernised(line, old), AS_TEXT) as Parsed;
  const bytesOf = (part: string) =>
    QUOTED_PRINTABLE.test(line) ? decodeQuotedPrintable(quoteHighBytes(part)) : Buffer.from(part, 'latin1');
  const types = [params.type ?? [], String(params.pref) === '1' ? 'pref' : []].flat();
  return {
    name: name.trim().toUpperCase(),
    types: types.flatMap((type) => type.toLowerCase().split(',')),
    parts: () =>
      [value]
        .flat()
        .map((part) => decodeText(bytesOf(part.replaceAll(BACKSLASH, '\\')), params.charset?.toString()).trim()),
  };
}

const quoteHighBytes = (text: string) => text.replace(/[\x80-\xff]/g, (byte) => `=${byte.charCodeAt(0).toString(16)}`);

function cardOf(lines: Line[], whole: boolean): Card {
  const old = lines.some(({ pieces }) => /^VERSION:\s*2\.1/i.test(pieces.join('')));
  const card: Card = { properties: [], unread: [], whole };
  for (const line of lines) {
    try {
      const property = propertyOf(unfolded(line, old), old);
      if (/^[\w-]+$/.test(property.name)) card.properties.push(property);
      else card.unread.push(line.number);
    } catch {
      card.unread.push(line.number);
    }
  }
  return card;
}

export function cardsIn(bytes: Buffer): Card[] {
  const cards: Card[] = [];
  let open: Line[] | undefined;
  // In 2.1, a card may hold that of the person's agent, whose details are not theirs.
  let inAgent = false;
  // Files that were joined may each have brought a byte order mark.
  for (const line of linesOf(bytes.toString('latin1').replace(/^\xef\xbb\xbf/gm, ''))) {
    const boundary = BOUNDARY.exec(line.pieces[0] ?? '')?.[1]?.toUpperCase();
    if (inAgent) inAgent = boundary !== 'END';
    else if (!boundary) open?.push(line);
    else if (boundary === 'BEGIN' && /^AGENT:\s*$/i.test(open?.at(-1)?.pieces[0] ?? '')) inAgent = true;
    else {
      if (open) cards.push(cardOf(open, boundary === 'END'));
      open = boundary === 'BEGIN' ? [] : undefined;
    }
  }
  return open ? [...cards, cardOf(open, false)] : cards;
}
