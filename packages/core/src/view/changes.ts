import { diffArrays } from 'diff';
import { clipMasked, estimateTokens, joinMasked, masked, type Masked } from '../text.ts';

/** A shorter view is sent whole, which is easier to read and costs little. */
const MIN_TOKENS = 300;
const MAX_EDITS = 200;

/** A view as what has changed since another, or the view itself if that is not much longer. */
export function changesSince(before: Masked, after: Masked): Masked {
  const [[oldTag, ...old], [tag = masked``, ...now]] = [before.split('\n') as Masked[], after.split('\n') as Masked[]];
  const cost = estimateTokens(after);
  const stretches = oldTag === tag && cost > MIN_TOKENS && diffArrays(old, now, { maxEditLength: MAX_EDITS });
  if (!stretches) return after;

  const lines = stretches.flatMap(({ added, removed, value }, i) => {
    if (added) return value.map((line) => masked`(new) ${line}`);
    if (removed) return value.map((line) => masked`(gone) ${clipMasked(line, 60)}`);
    // The line before a change says where it is, and the wrapper must close.
    const isKept = (line: Masked, n: number) =>
      line.startsWith('</untrusted') || (n === value.length - 1 && i < stretches.length - 1);
    return value.flatMap((line, n) =>
      isKept(line, n) ? [line] : n === 0 && !value[n + 1]?.startsWith('</') ? [masked`…`] : [],
    );
  });
  const changes = joinMasked([masked`${tag.slice(0, -1) as Masked} changes>`, ...lines], '\n');
  return estimateTokens(changes) < cost / 2 ? changes : after;
}
