import type { MaskedControl, MaskedText } from '../mask/page.ts';
import { isContainer, MIN_PICTURE } from '../page.ts';
import { clipMasked, joinMasked, literal, masked, wrapMasked, type Masked } from '../text.ts';

/** A line of the view. Its controls get their indexes only if it is shown. */
export interface Line {
  top: number;
  bottom: number;
  urgent: boolean;
  dialog: boolean;
  /** Kept by `textOf`. */
  text?: Masked;
  /** `at` is a control's position among the items. */
  parts: { before: Masked; text: Masked; control?: MaskedControl; at?: number }[];
}

const LINE_LENGTH = 300;
/** A link can be a whole card, with its price at the end. */
const NAME_LENGTH = 300;
const VALUE_LENGTH = 300;

const PREFIXES = { heading: masked`# `, listitem: masked`- `, alert: masked`! ` };
const SEPARATORS = { cell: masked` | `, inline: masked` `, line: masked`` };

/** Quotes and line breaks in a name would let a page write a control line of its own. */
export const oneLine = (text: Masked, length: number): Masked =>
  clipMasked(text.replace(/\s+/g, ' ').replaceAll('"', "'").trim() as Masked, length);

function describeControl(
  { role, name, value, filled, options, range, states, error }: MaskedControl,
  maxOptions: number,
): Masked {
  const choices = options?.slice(0, maxOptions).map((option) => oneLine(option, 60)) ?? [];
  const more = options && options.length > maxOptions && masked`${options.length - maxOptions} more`;
  return joinMasked(
    [
      masked`<${literal(role)}> "${oneLine(name, NAME_LENGTH)}"`,
      filled !== undefined && masked`[${joinMasked([masked`FILLED`, oneLine(filled, VALUE_LENGTH)], ' ')}]`,
      value && masked`= "${oneLine(value, VALUE_LENGTH)}"`,
      options && masked`(${joinMasked([...choices, more], ' | ')})`,
      range && masked`(${oneLine(range, 40)})`,
      role === 'slider' && !value && masked`(arrow keys only)`,
      ...states.map((state) => literal(state)),
      error && masked`error: "${oneLine(error, NAME_LENGTH)}"`,
    ],
    ' ',
  );
}

export const textOf = (line: Line): Masked =>
  (line.text ??= joinMasked(
    line.parts.map(({ before, text }) => masked`${before}${text}`),
    '',
  ));

const bare = (text: string) => text.replace(/[\s:*]+/g, '');

/** A label beside its control says nothing that the control's line does not. */
const repeatsControl = ({ text }: MaskedText, ...neighbours: (MaskedText | MaskedControl | undefined)[]) =>
  neighbours.some((other) => other?.kind === 'control' && other.raw.hints && bare(other.name) === bare(text));

/** With `interactive` false, links and buttons are plain words, for a reader that cannot act. */
export function linesOf(
  items: readonly (MaskedText | MaskedControl)[],
  interactive: boolean,
  maxOptions: number,
): Line[] {
  const lines: Line[] = [];
  let length = 0;

  function add(
    { box, dialog = false }: MaskedText | MaskedControl,
    join: MaskedText['join'],
    part: Omit<Line['parts'][number], 'before'>,
    urgent: boolean,
  ) {
    const last = lines.at(-1);
    if (last?.dialog === dialog && join !== 'line' && length + part.text.length <= LINE_LENGTH * 1.5) {
      last.parts.push({ ...part, before: SEPARATORS[join] });
      last.bottom = Math.max(last.bottom, box.y + box.height);
      last.urgent ||= urgent;
      length += part.text.length;
    } else {
      lines.push({ top: box.y, bottom: box.y + box.height, urgent, dialog, parts: [{ ...part, before: masked`` }] });
      length = part.text.length;
    }
  }

  items.forEach((item, i) => {
    if (item.kind === 'control') {
      const usable = interactive && !item.states.includes('covered');
      const plain = !usable && (interactive || !item.raw.hints);
      const join = item.join === 'inline' && item.role !== 'link' && !plain ? 'line' : item.join;
      const text = plain ? oneLine(item.name, LINE_LENGTH) : describeControl(item, maxOptions);
      if (text && !(plain && isContainer(item.role)))
        add(item, join, usable ? { text, control: item, at: i } : { text }, Boolean(item.error));
    } else if (item.kind === 'picture') {
      const kind = Math.min(item.box.width, item.box.height) < MIN_PICTURE ? masked`icon` : masked`picture`;
      add(item, item.join, { text: masked`(${joinMasked([kind, oneLine(item.text, NAME_LENGTH)], ': ')})` }, false);
    } else if (!repeatsControl(item, items[i - 1], items[i + 1])) {
      const pieces = wrapMasked(item.text, LINE_LENGTH);
      const height = item.box.height / pieces.length;
      pieces.forEach((piece, n) => {
        const join = n ? 'line' : item.join;
        const text = item.style && !n && join === 'line' ? masked`${PREFIXES[item.style]}${piece}` : piece;
        add(
          { ...item, box: { ...item.box, y: item.box.y + n * height, height } },
          join,
          { text },
          item.style === 'alert',
        );
      });
    }
  });
  return lines;
}
