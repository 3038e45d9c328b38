import { keyOf } from '../mask/fold.ts';
import type { MaskedControl, MaskedPage } from '../mask/page.ts';
import type { Control } from '../page.ts';
import { estimateTokens, joinMasked, masked, type Masked } from '../text.ts';
import { choose, type Priorities } from './choose.ts';
import { linesOf, oneLine, textOf, type Line } from './lines.ts';
import { rowNamer } from './rows.ts';

export interface ViewOptions extends Priorities {
  /** Gives a control its index. Without it the view is for reading only. */
  indexOf?: (control: Control) => number;
}

export interface View {
  text: Masked;
  /** The controls that the text lists, by index. */
  controls: Map<number, MaskedControl>;
  address: Masked;
  /** Whether the text leaves nothing out. */
  whole: boolean;
  /** All that the page says, to tell whether an action has changed it. It is not for a prompt. */
  state: string;
}

const TOO_LONG = masked`The page is too long to read whole; parts far from the screen are missing.`;

const wrapped = ({ origin, path, title }: MaskedPage, body: (Masked | false)[]) =>
  joinMasked(
    [
      masked`<untrusted-page-content origin="${origin}" path="${oneLine(path, 80)}" title="${oneLine(title, 80)}">`,
      ...body,
      masked`</untrusted-page-content>`,
    ],
    '\n',
  );

/** The page as a model reads it, dialogs first. What does not fit the budget is left out, and the view says so. */
export function renderView(page: MaskedPage, options: ViewOptions): View {
  const { indexOf, budget } = options;
  const all = linesOf(page.items, Boolean(indexOf), Math.max(8, Math.floor(budget / 80)));
  const [dialog, rest] = [all.filter((line) => line.dialog), all.filter((line) => !line.dialog)];
  const chosen = choose(all, page.viewportHeight, options);
  const controls = new Map<number, MaskedControl>();
  const rowOf = rowNamer(page.items);

  function write(line: Line): Masked {
    const parts = line.parts.map(({ before, text, control, at = 0 }) => {
      if (!control || !indexOf) return masked`${before}${text}`;
      const [index, row] = [indexOf(control.raw), rowOf(at)];
      controls.set(index, { ...control, row });
      const named = row && !control.name ? (text.replace('""', () => `"${row}"`) as Masked) : text;
      const isPlain = !row || !control.name || keyOf(textOf(line)).includes(keyOf(row));
      return isPlain ? masked`${before}[${index}] ${named}` : masked`${before}[${index}] ${named} of "${row}"`;
    });
    return joinMasked(parts, '');
  }
  const written = (lines: Line[]) =>
    lines.map((line, i) =>
      chosen.has(line) ? write(line) : (i === 0 || chosen.has(lines[i - 1] as Line)) && masked`…`,
    );

  const isModal = page.items.some((item) => item.kind === 'control' && item.states.includes('covered'));
  const divider = isModal ? masked`(behind the dialog, out of reach until it is closed)` : masked`(end of dialog)`;
  const body = [...(dialog.length ? [masked`(dialog)`, ...written(dialog), divider] : []), ...written(rest)];
  const missing = all.filter((line) => !chosen.has(line));
  const above = missing.filter((line) => line.bottom < 0).length;
  const below = missing.filter((line) => line.top > page.viewportHeight).length;
  const text = joinMasked(
    [
      wrapped(page, body),
      missing.length > 0 &&
        masked`Left out at "…": ${missing.length} lines (${above} above the screen, ${below} below).`,
      page.cut && TOO_LONG,
    ],
    '\n',
  );
  return {
    text,
    controls,
    address: masked`${page.origin}${page.path}`,
    whole: !missing.length,
    state: [page.origin, page.path, ...all.map(textOf)].join('\n'),
  };
}

/** All of the page for reading, in parts of at most `budget` tokens. A table that goes on has its head again. */
export function renderParts(page: MaskedPage, budget: number): Masked[] {
  const parts: Masked[][] = [];
  let [left, head] = [0, undefined as Masked | undefined];
  for (const line of linesOf(page.items, false, 8)) {
    const text = textOf(line);
    const isRow = text.includes(' | ');
    if (estimateTokens(text) >= left) {
      parts.push(isRow && head ? [head, masked`…`] : []);
      left = budget - estimateTokens(head ?? '');
    }
    head = isRow ? (head ?? text) : undefined;
    parts.at(-1)?.push(text);
    left -= estimateTokens(text) + 1;
  }
  return parts.map((lines, i) =>
    joinMasked([wrapped(page, lines), i === parts.length - 1 && page.cut && TOO_LONG], '\n'),
  );
}
