// Searching the page, now or until it changes.
import type { ActionNamed } from '@standin/core/actions';
import { joinMasked, masked } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';
import { search } from '@standin/core/view/search';
import type { Result } from './courier.ts';
import type { Link } from './link.ts';

const QUOTED = 5;
const WAIT_SECONDS = 15;
/** A change of style alone is not always announced. */
const LOOK_AGAIN_MS = 1000;

const linesWith = async (link: Link, words: string) => search(link.mask(await link.read(false)), words);

export async function find(link: Link, { text }: ActionNamed<'find'>): Promise<Result> {
  const lines = await linesWith(link, text);
  const quoted = joinMasked(
    lines.slice(0, QUOTED).map((line) => masked`"${oneLine(line, 200)}"`),
    ', ',
  );
  const found =
    lines.length === 1 ? masked`Found in 1 line: ${quoted}.` : masked`Found in ${lines.length} lines: ${quoted}.`;
  return {
    ok: lines.length > 0,
    text: lines.length ? await link.guard(found) : masked`The page does not have that text.`,
    navigated: false,
  };
}

export async function waitFor(
  link: Link,
  { text, gone = false, seconds = WAIT_SECONDS }: ActionNamed<'wait_for'>,
): Promise<Result> {
  const { addon, tab } = link.parts;
  const deadline = Date.now() + seconds * 1000;
  while ((await linesWith(link, text)).length > 0 === gone) {
    if (Date.now() >= deadline)
      return {
        ok: false,
        text: gone ? masked`It is still there after ${seconds} s.` : masked`It has not appeared in ${seconds} s.`,
        navigated: false,
      };
    await link.call(() => addon.watch({ tab, ms: Math.min(LOOK_AGAIN_MS, deadline - Date.now()) }));
  }
  return { ok: true, text: masked`Done.`, navigated: false };
}
