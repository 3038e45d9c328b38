import { union, type Box, type WordBox } from '../geometry.ts';
import type { Cover } from '../page.ts';
import { braced } from '../text.ts';
import type { Mark } from './masker.ts';

/** On a sloping page the start of one row can be level with the end of the row above, so they must be near too. */
function continuesRow(row: Box, word: Box): boolean {
  const gap = union(row, word).width - row.width - word.width;
  return Math.abs(row.y - word.y) < word.height / 2 && gap < 2 * word.height;
}

/** Boxes over every word that a mark touches: one box for each line that the mark runs over. */
export function coversOf(words: readonly WordBox[] | undefined, marks: readonly Mark[]): Cover[] {
  if (!words) return [];
  return marks.flatMap(({ start, end, token }) => {
    const covers: Cover[] = [];
    for (const { box } of words.filter((word) => word.start < end && start < word.end)) {
      const last = covers.at(-1);
      if (last && continuesRow(last.box, box)) last.box = union(last.box, box);
      else covers.push({ box, label: braced(token) });
    }
    return covers;
  });
}
