// How origins stand to one another. An origin that is `null` belongs to a sandboxed frame, and is nobody's.
import { getDomain } from 'tldts';
import type { Site } from '../protocol/task.ts';

/** On these hosts anyone can publish a form, so trust in one form says nothing about the next. */
const FORM_HOSTS =
  /(^|\.)(docs\.google\.com|sites\.google\.com|script\.google\.com|forms\.(office|microsoft)\.com|forms\.cloud\.microsoft|typeform\.com|jotform\.com|surveymonkey\.com|tally\.so|airtable\.com|cognitoforms\.com|formstack\.com|forms\.zoho\w*\.com)$/;

const hostOf = (origin: string) => /^https?:\/\/(.+)/.exec(origin)?.[1] ?? '';
const hostnameOf = (host: string) => host.replace(/:\d+$/, '');

/** Each customer of a host such as github.io counts as a domain. An IP address has none. */
const domainOf = (host: string) => getDomain(host, { allowPrivateDomains: true });

const shareDomain = (a: string, b: string) => domainOf(a) !== null && domainOf(a) === domainOf(b);

/** Whether an approval may be kept. */
export const mayRemember = ({ top, frame }: Site): boolean =>
  [top, frame].map(hostOf).every((host) => host && !FORM_HOSTS.test(hostnameOf(host)));

/** Whether nobody on the network can read or change the page. */
export const isSecure = ({ top, frame }: Site): boolean =>
  [top, frame].every((origin) => /^https:|^http:\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(origin));

/** Whether the frame is run by someone other than the page round it. */
export const isForeign = ({ top, frame }: Site): boolean => top !== frame && !shareDomain(hostOf(top), hostOf(frame));

/** A sibling is another subdomain, or another port, of one of the hosts. */
export function kinshipOf(origin: string, hosts: readonly string[]): 'home' | 'sibling' | undefined {
  const host = hostOf(origin);
  if (!host) return undefined;
  if (hosts.includes(host)) return 'home';
  return hosts.some((saved) => hostnameOf(saved) === hostnameOf(host) || shareDomain(saved, host))
    ? 'sibling'
    : undefined;
}
