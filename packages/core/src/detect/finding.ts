export type Kind = 'name' | 'address' | 'email' | 'phone' | 'card' | 'account' | 'id' | 'birthdate' | 'ip' | 'secret';

/** `text.slice(start, end)` is the personal value. */
export interface Finding {
  start: number;
  end: number;
  kind: Kind;
}

/** Finds one family of values. The findings are sorted and do not overlap. */
export type Finder = (text: string, cue: string) => Finding[];

/** Stands, once for each code unit, where an earlier finder has already found something. */
export const FOUND = '\x1a';

/**
 * A finder from a global pattern, and a judge that gives each match its kind or turns it down. A capturing group must
 * end the pattern, and is then the value. To stay linear, the pattern must be bounded in length or unable to fail once
 * it has started.
 */
export function byPattern(pattern: RegExp, judge: Kind | Judge): Finder {
  return (text, cue) => {
    const findings: Finding[] = [];
    for (const match of matchesOf(pattern, text)) {
      const value = match[1] ?? match[0];
      const end = match.index + match[0].length;
      const start = end - value.length;
      const kind = typeof judge === 'string' ? judge : judge({ value, start, end, text, cue });
      if (kind) findings.push({ start, end, kind });
    }
    return findings;
  };
}

export interface Candidate {
  value: string;
  start: number;
  end: number;
  text: string;
  cue: string;
}

type Judge = (candidate: Candidate) => Kind | false | undefined;

/** Runs a finder only on text that has a `sign`, which spares most pages the compiling of its patterns. */
export function onlyWith(sign: RegExp, find: Finder): Finder {
  return (text, cue) => (sign.test(text) ? find(text, cue) : []);
}

/** Like `matchAll`, which is several times slower on short lines because it copies the pattern. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match; (match = pattern.exec(text));) matches.push(match);
  return matches;
}
