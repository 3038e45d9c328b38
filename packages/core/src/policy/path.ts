// Where a task may go.
import { getDomain } from 'tldts';
import { isForeign } from './sites.ts';

/** The web address that a path or a whole address leads to. `//host` is neither, and looks like a path. */
export function resolvePath(path: string, current: string): string | undefined {
  if (!URL.canParse(path, current)) return undefined;
  const to = new URL(path, current);
  const isPlain = /^https?:\/\//i.test(path) || (!URL.canParse(path) && to.origin === new URL(current).origin);
  return isPlain && /^https?:$/.test(to.protocol) && !to.username && !to.password ? to.href : undefined;
}

/** Host names in the user's words. The domain of an email address is not a site that they named. */
const HOSTS = /(?<![\w@.-])(?:[\w-]+\.)*[\w-]+(?::\d+)?(?![\w@-]|\.[\w-])/g;

/**
 * Whether a task may go to `origin` without asking: it is of the same site as one of `known`, or `words` name it. A bare
 * word will not do, since anyone can register it under some ending.
 */
export function mayVisit(origin: string, known: readonly string[], words: string): boolean {
  const named = (words.toLowerCase().match(HOSTS) ?? []).filter((host) => getDomain(host) ?? /:\d|\d\.\d/.test(host));
  return [...known, ...named.flatMap((host) => [`http://${host}`, `https://${host}`])].some(
    (top) => !isForeign({ top, frame: origin }),
  );
}
