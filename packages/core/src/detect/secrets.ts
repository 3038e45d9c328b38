import { byPattern, type Finder } from './finding.ts';
import { topicAt } from './labels.ts';

const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w+/=\s]*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?/g;
const URL_PASSWORD = /:\/\/[\w.%-]{1,64}:([^\s/@]{1,128})(?=@)/g;

/** Prefixes that issuers put on their keys so that leaks can be found, and the start of every JSON web token. */
const PREFIX = String.raw`[sr]k[-_]|whsec_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|pypi-|hf_|shp[a-z]{2}_|SG\.|AIza|ya29\.|eyJ`;
const ISSUED_KEY = new RegExp(
  String.raw`(?<![\w-])(?:(?:${PREFIX})[\w-]{16,}(?:\.[\w-]{8,})*|A[KS]IA[A-Z\d]{16}\b)`,
  'g',
);

/** These have to be taken before emails, since "user:password@host.example" reads as one. */
export const findEvidentSecrets: Finder[] = [
  byPattern(PRIVATE_KEY, 'secret'),
  byPattern(URL_PASSWORD, 'secret'),
  byPattern(ISSUED_KEY, ({ value }) => /[\dA-Z]/.test(value) && 'secret'),
];

const PARAMETER = String.raw`token|key|secret|passw(?:or)?d|pwd|auth|sess(?:ion)?(?:_?id)?|\bsid|\bsig|signature|\bcode|jwt|ticket|csrf|xsrf|credential`;
const ASSIGNED = new RegExp(String.raw`=(?<=(?:${PARAMETER})=)([\w.~%+/!*$@=-]{6,})`, 'gi');
const AUTHORIZATION = /\b(?:Bearer|Basic) ([\w.~+/=-]{12,})/g;

/** A run without spaces. A full stop or a bracket at its end belongs to the sentence. */
const CHUNK = /[^\s"'`=:,;()[\]{}<>]{3,}[^\s"'`:,;()[\]{}<>.?]/g;
const SECRET_LABEL = /pass|pwd|senha|contrase|woord|kennw|secret|token|key|session|credential/i;
const PASSWORD_GIVEN = /pass(?:word|phrase)(?: ?[:=] ?| is )["']?$/i;
const PLAIN_REMARK =
  /ed$|^(?:in)?(?:correct|valid)$|^(?:wrong|weak|strong|empty|missing|mandatory|optional|string|[*•]+)$/i;

const LONG_RUN = /[\w+-]{24,}={0,2}/g;

/** Digits among letters, or case that changes more often than in any identifier. */
const looksMadeUp = (value: string) => (/\d/.test(value) && /[a-z]/i.test(value)) || changeRate(value) > 0.4;

/** Words and numbers per character. Random keys have about 0.45, and identifiers seldom over 0.25. */
function changeRate(value: string): number {
  return (value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)?.length ?? 0) / value.length;
}

const findAssigned = byPattern(ASSIGNED, ({ value, text, start }) => {
  const isPassword = /(?:passw(?:or)?d|pwd)=$/i.test(text.slice(Math.max(0, start - 9), start));
  return (isPassword || (value.length >= 8 && (looksMadeUp(value) || /^\d+$/.test(value)))) && 'secret';
});

const findChunks = byPattern(CHUNK, ({ value, text, start, end, cue }) => {
  if (value.startsWith('//')) return false;
  if (value.length >= 6 && (looksMadeUp(value) || /^\d+$|[a-z][!@#$%^&*]+\w/i.test(value))) {
    return topicAt(text, start, cue) === 'secret' && 'secret';
  }
  // A password that is a plain word shows only by its place: "Password: swordfish".
  const endsLine = /^["']?(?:\n|$)/.test(text.slice(end, end + 2));
  return (
    endsLine && PASSWORD_GIVEN.test(text.slice(Math.max(0, start - 16), start)) && !PLAIN_REMARK.test(value) && 'secret'
  );
});

export const findLabelledSecrets: Finder[] = [
  findAssigned,
  byPattern(AUTHORIZATION, ({ value }) => looksMadeUp(value) && 'secret'),
  (text, cue) => (SECRET_LABEL.test(text) || SECRET_LABEL.test(cue) ? findChunks(text, cue) : []),
  // Hashes and UUIDs have one case only, and stay unless they are labelled.
  byPattern(LONG_RUN, ({ value }) => {
    const mixed = [/[a-z]/, /[A-Z]/, /\d/, /[A-Za-z\d]{12}/].every((part) => part.test(value));
    return mixed && changeRate(value) > 0.28 && 'secret';
  }),
];
