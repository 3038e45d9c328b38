import { estimateTokens, keywords, sharedKeywords } from '../text.ts';
import { textOf, type Line } from './lines.ts';
import { holding } from './search.ts';

export interface Priorities {
  /** The most tokens that the page's lines may take. */
  budget: number;
  /** Lines that share words with this are kept before others. */
  focus: string;
  /** Lines that hold this, and those round them, are kept before those. */
  sought?: string;
}

/** How much each line has to do with the words. A word that is on every line says nothing. */
function relevanceOf(texts: readonly string[], focus: string): number[] {
  const wanted = [...keywords(focus)];
  const shared = texts.map((text) => {
    const lower = text.toLowerCase();
    return wanted.filter((word) => lower.includes(word) && sharedKeywords(new Set([word]), lower));
  });
  const counts = new Map<string, number>();
  for (const word of shared.flat()) counts.set(word, (counts.get(word) ?? 0) + 1);
  const scores = shared.map((words) =>
    words.reduce((sum, word) => sum + Math.log(1 + texts.length / (counts.get(word) ?? 1)), 0),
  );
  const best = scores.reduce((a, b) => Math.max(a, b), 1);
  return scores.map((score) => score / best);
}

/** Errors and dialogs come first, then what was sought, lines about the task, and what is nearest the viewport. */
export function choose(lines: Line[], viewportHeight: number, { budget, focus, sought }: Priorities): Set<Line> {
  const texts = lines.map(textOf);
  const controlsIn = ({ parts }: Line) => parts.filter((part) => part.control).length;
  const costs = lines.map((line, i) => estimateTokens(texts[i] ?? '') + 1 + 3 * controlsIn(line));
  if (costs.reduce((sum, cost) => sum + cost, 0) <= budget) return new Set(lines);

  const matches = relevanceOf(texts, focus);
  const found = sought ? texts.map(holding(sought)) : [];
  const ranked = lines
    .map((line, i) => {
      const screensAway = Math.max(0, line.top - viewportHeight, -line.bottom) / Math.max(1, viewportHeight);
      // What follows a matching line is often its value, or its button.
      const relevance = Math.max(matches[i] ?? 0, 0.8 * (matches[i - 1] ?? 0), 0.7 * (matches[i - 2] ?? 0));
      const nearFind = found[i] ? 9 : found.slice(Math.max(0, i - 3), i + 2).includes(true) ? 7 : 0;
      const weight =
        (line.urgent ? 10 : line.dialog ? 8 : 0) + nearFind + 4 * relevance ** 2 + (controlsIn(line) ? 0.3 : 0);
      return {
        line,
        cost: costs[i] ?? 0,
        score: weight - Math.min(2, Math.log2(1 + screensAway)) - screensAway / 1000,
      };
    })
    .sort((a, b) => b.score - a.score);

  const chosen = new Set<Line>();
  let left = budget;
  for (const { line, cost } of ranked) {
    if (cost > left) continue;
    chosen.add(line);
    left -= cost + 1;
  }
  return chosen;
}
