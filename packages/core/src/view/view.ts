import type { MaskedControl, MaskedPage } from '../mask/page.ts';
import type { Control } from '../page.ts';
import { estimateTokens, joinMasked, keywords, masked, sharedKeywords, type Masked } from '../text.ts';
import { linesOf, oneLine, type Line } from './lines.ts';

export interface ViewOptions {
  /** The most tokens that the page's lines may take. */
  budget: number;
  /** Lines that share words with this are kept before others. */
  focus: string;
  /** Gives a control its index. Without it the view is for reading only. */
  indexOf?: (control: Control) => number;
}

export interface View {
  text: Masked;
  /** The controls that the text lists, by index. */
  controls: Map<number, MaskedControl>;
}

const textOf = (line: Line): string => line.parts.map(({ text }) => text).join(' ');

/** Errors come first, then lines about the task, then what is nearest the viewport, controls before prose. */
function choose(lines: Line[], viewportHeight: number, { budget, focus }: ViewOptions): Set<Line> {
  const costs = lines.map(
    (line) => estimateTokens(textOf(line)) + 1 + 3 * line.parts.filter((part) => part.control).length,
  );
  if (costs.reduce((sum, cost) => sum + cost, 0) <= budget) return new Set(lines);

  const wanted = keywords(focus);
  const matches = lines.map((line) => sharedKeywords(wanted, textOf(line)));
  const best = Math.max(
    1,
    matches.reduce((a, b) => Math.max(a, b), 0),
  );
  const ranked = lines
    .map((line, i) => {
      const screensAway = Math.max(0, line.top - viewportHeight, -line.bottom) / Math.max(1, viewportHeight);
      // What follows a matching line is often its value.
      const relevance = Math.max(matches[i] ?? 0, 0.7 * (matches[i - 1] ?? 0)) / best;
      const weight =
        Number(line.urgent) * 10 + 4 * relevance ** 2 + (line.parts.some((part) => part.control) ? 0.3 : 0);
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

/** The page as a model reads it. What does not fit the budget is left out, and the view says so. */
export function renderView(page: MaskedPage, options: ViewOptions): View {
  const { indexOf, budget } = options;
  const lines = linesOf(page.items, Boolean(indexOf), Math.max(8, Math.floor(budget / 80)));
  const chosen = choose(lines, page.viewportHeight, options);
  const controls = new Map<number, MaskedControl>();

  const body = lines.map((line, i) => {
    if (!chosen.has(line)) return (i === 0 || chosen.has(lines[i - 1] as Line)) && masked`…`;
    const parts = line.parts.map(({ before, text, control }) => {
      if (!control || !indexOf) return masked`${before}${text}`;
      const index = indexOf(control.raw);
      controls.set(index, control);
      return masked`${before}[${index}] ${text}`;
    });
    return joinMasked(parts, '');
  });

  const missing = lines.filter((line) => !chosen.has(line));
  const above = missing.filter((line) => line.bottom < 0).length;
  const below = missing.filter((line) => line.top > page.viewportHeight).length;
  const text = joinMasked(
    [
      masked`<untrusted-page-content origin="${page.origin}" path="${oneLine(page.path, 80)}" title="${oneLine(page.title, 80)}">`,
      ...body,
      masked`</untrusted-page-content>`,
      missing.length > 0 &&
        masked`Left out at "…": ${missing.length} lines (${above} above the screen, ${below} below).`,
      page.cut && masked`The page is too long to read whole; parts far from the screen are missing.`,
    ],
    '\n',
  );
  return { text, controls };
}
