// Tells repeated controls apart, such as the "Edit" of each row, by the text that belongs with each.
import type { MaskedControl, MaskedText } from '../mask/page.ts';
import { isContainer } from '../page.ts';
import { joinMasked, type Masked } from '../text.ts';
import { oneLine } from './lines.ts';

type Item = MaskedText | MaskedControl;

/** Twins that are further apart than this many items are not rows of one list. */
const REACH = 60;
const LENGTH = 40;

const wordsOf = (item: Item): Masked => (item.kind === 'control' ? item.name : item.text);

/** The items of the largest element that holds the one at `at` and neither of its twins. */
function rowRound(items: readonly Item[], at: number, twins: number[]): Item[] {
  const depthOf = (i: number) => items[i]?.depth ?? -1;
  const forkWith = (twin: number) =>
    Math.min(...items.slice(Math.min(at, twin) + 1, Math.max(at, twin) + 1).map(({ depth = 0 }) => depth));
  const lineStart =
    at -
    items
      .slice(Math.max(0, at - REACH), at + 1)
      .reverse()
      .findIndex(({ join }) => join === 'line');
  // A table's row is the row, however far away the twins are.
  const fork = Math.max(...twins.map(forkWith), items[at]?.join === 'cell' ? depthOf(lineStart) : -1);
  let [start, end] = [at, at + 1];
  while (at - start < REACH && depthOf(start) > fork) start--;
  while (end - at < REACH && depthOf(end) > fork) end++;
  return end - start > 1 ? items.slice(start, end) : beside(items, at);
}

/** Where the markup does not say, a check box comes before its words, and a field or a button after them. */
function beside(items: readonly Item[], at: number): Item[] {
  const { role, depth = 0 } = items[at] as MaskedControl;
  if (isContainer(role))
    return items
      .slice(at + 1, at + 4)
      .filter(wordsOf)
      .slice(0, 1);
  const leads = (role === 'checkbox' || role === 'radio') && (items[at + 1]?.depth ?? -1) >= depth;
  const neighbour = items[leads ? at + 1 : at - 1];
  return neighbour?.kind === 'text' ? [neighbour] : [];
}

/** Returns a function that gives the words for the row of the control at a position, if it needs any. */
export function rowNamer(items: readonly Item[]): (at: number) => Masked | undefined {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(wordsOf(item), (counts.get(wordsOf(item)) ?? 0) + 1);

  return (at) => {
    const { role, name, raw } = items[at] as MaskedControl;
    if (name && counts.get(name) === 1) return undefined;
    const isTwin = (item: Item) => item.kind === 'control' && item.role === role && item.name === name;
    const from = Math.max(0, at - REACH);
    const [before, after] = [
      items.slice(from, at).findLastIndex(isTwin),
      items.slice(at + 1, at + REACH).findIndex(isTwin),
    ];
    const twins = [...(before < 0 ? [] : [from + before]), ...(after < 0 ? [] : [at + 1 + after])];
    if (name && !twins.length) return undefined;

    const others = (twins.length && !isContainer(role) ? rowRound(items, at, twins) : beside(items, at)).filter(
      // A field with no name must not take that of a button beside it.
      (item) =>
        wordsOf(item) !== name &&
        !(raw.hints && item.kind === 'control' && item.role !== 'link') &&
        /[\p{L}\p{N}]/u.test(wordsOf(item)),
    );
    const heading = others.find((item) => item.kind === 'text' && item.style === 'heading');
    const rare = others.filter((item) => counts.get(wordsOf(item)) === 1);
    const [first, second] = heading
      ? [heading]
      : rare.length
        ? rare
        : others.filter(({ kind }) => kind === 'text' || isContainer(role));
    if (!first) return undefined;
    // A row's number says little without the words after it.
    const words = /\p{L}{3}/u.test(wordsOf(first)) || !second ? [first] : [first, second];
    return oneLine(joinMasked(words.map(wordsOf), ' '), LENGTH);
  };
}
