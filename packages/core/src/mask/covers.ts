import { union, type WordBox } from '../geometry.ts';
import type { Cover } from '../page.ts';
import { braced } from '../text.ts';
import type { Mark } from './masker.ts';

/** Boxes over every word that a mark touches: one box for each line that the mark runs over. */
export function coversOf(words: readonly WordBox[] | undefined, marks: readonly Mark[]): Cover[] {
  if (!words) return [];
  return marks.flatMap(({ start, end, token }) => {
    const covers: Cover[] = [];
    for (const { box } of words.filter((word) => word.start < end && start < word.end)) {
      const last = covers.at(-1);
      if (last && Math.abs(last.box.y - box.y) < box.height / 2) last.box = union(last.box, box);
      else covers.push({ box, label: braced(token) });
    }
    return covers;
  });
}
