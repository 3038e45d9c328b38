import { isContainer, type Control, type Cover, type Drawn, type Item, type Page, type Pixels } from '../page.ts';
import { braced, joinMasked, masked, tokensIn, type Masked, type Raw } from '../text.ts';
import { coversOf } from './covers.ts';
import { applyMarks, type Mark, type Masker } from './masker.ts';
import type { Passage } from './passage.ts';

export interface MaskedControl extends Pick<Control, 'kind' | 'box' | 'join' | 'depth' | 'dialog' | 'role' | 'states'> {
  name: Masked;
  /** What tells it apart from others of the same name. The view sets it. */
  row?: Masked;
  range?: Masked;
  value?: Masked;
  /** Stands in for the content of a field that holds personal data. It is empty if nothing more can be said. */
  filled?: Masked;
  options?: Masked[];
  error?: Masked;
  /** The control as it was read, for the Session alone. */
  raw: Control;
}

export interface MaskedText extends Pick<Item, 'box' | 'join' | 'depth' | 'dialog'> {
  kind: 'text' | 'picture';
  style?: 'heading' | 'listitem' | 'alert';
  text: Masked;
}

export interface MaskedPage {
  origin: Masked;
  path: Masked;
  title: Masked;
  items: (MaskedText | MaskedControl)[];
  viewportHeight: number;
  cut: boolean;
  /** What to paint over the picture, if one was taken. */
  covers: Cover[];
}

/** What a caller last put into a field, as it wrote it. */
export type Written = (control: Control) => Masked | undefined;

/** Longer text before a value is prose, and not its label. */
const MAX_CUE = 40;

/** Gathers texts so that the masker sees them all at once, in order. Each result is read after `run`. */
class Batch {
  readonly covers: Cover[] = [];
  readonly #entries: { passage: Passage; words: Drawn['words']; marks: Mark[] }[] = [];

  add({ text, words }: Drawn, setting: Omit<Passage, 'text'>): { readonly text: Masked; readonly marks: Mark[] } {
    const entry = { passage: { ...setting, text }, words, marks: [] as Mark[] };
    this.#entries.push(entry);
    return {
      get text() {
        return applyMarks(text, entry.marks);
      },
      get marks() {
        return entry.marks;
      },
    };
  }

  addPixels({ lines, unread }: Pixels, home: string): void {
    for (const line of lines) this.add(line, { home, cue: line.cue, misread: true });
    for (const box of unread) this.covers.push({ box, label: '' });
  }

  run(masker: Masker): void {
    const marks = masker.mark(this.#entries.map(({ passage }) => passage));
    this.#entries.forEach((entry, i) => {
      entry.marks = marks[i] ?? [];
      for (const cover of coversOf(entry.words, entry.marks)) this.covers.push(cover);
    });
  }
}

export function maskPixels(pixels: Pixels, masker: Masker, home: string): Cover[] {
  const batch = new Batch();
  batch.addPixels(pixels, home);
  batch.run(masker);
  return batch.covers;
}

/** Masks all of a page in one pass, so that its text and its picture agree. */
export function maskPage(page: Page, masker: Masker, written: Written = () => undefined): MaskedPage {
  const { origin, pathname, search, hash } = new URL(page.url);
  const batch = new Batch();
  let cue = '';

  const items = page.items.map((item): (() => MaskedText | MaskedControl) => {
    if (item.kind === 'control') {
      if (!isContainer(item.role)) cue = '';
      return addControl(batch, item, page.origins[item.document] ?? origin, masker, written(item));
    }
    const { kind, box, join, depth, dialog } = item;
    const added = batch.add(item, { home: origin, cue: (kind === 'text' && item.column) || cue });
    cue = item.text.length <= MAX_CUE ? item.text : '';
    return () => ({
      kind,
      box,
      join,
      depth,
      dialog,
      style: item.kind === 'text' ? item.style : undefined,
      text: added.text,
    });
  });
  for (const drawn of page.painted) batch.add(drawn, { home: origin });
  if (page.pixels) batch.addPixels(page.pixels, origin);
  const title = batch.add({ text: page.title }, { home: origin });
  const path = batch.add({ text: pathname as Raw }, { home: origin });
  const query = batch.add({ text: (search + hash) as Raw }, { home: origin, field: true });
  const site = batch.add({ text: origin as Raw }, { home: origin });
  batch.run(masker);

  return {
    origin: site.text,
    path: masked`${path.text}${query.text}`,
    title: title.text,
    items: items.map((item) => item()),
    viewportHeight: page.viewport.height,
    cut: page.cut,
    covers: batch.covers,
  };
}

function addControl(batch: Batch, raw: Control, home: string, masker: Masker, written?: Masked): () => MaskedControl {
  const { kind, box, join, depth, dialog, role, states, hints, sealed } = raw;
  // A drop-down's name often says what is chosen in it.
  const name = batch.add(raw.name, {
    home,
    cue: raw.column,
    field: role === 'combobox' || (role === 'button' && Boolean(sealed)),
    choice: role === 'option' || role === 'radio',
  });
  // Were a caller's own words shown as a token, it could find a common value by guessing.
  const own = written !== undefined && written === (raw.value?.text as string | undefined);
  const cue = [raw.name.text, hints?.autocomplete].filter(Boolean).join(' ');
  const list = masker.settingOfList(raw.options ?? []);
  const value = raw.value && batch.add(raw.value, { ...list, home, ...(!own && { cue, field: true, choice: false }) });
  const options = raw.options?.map((text) => batch.add({ text }, { ...list, home }));
  const range = raw.range ? batch.add({ text: raw.range }, { home }) : undefined;
  const error = raw.error ? batch.add({ text: raw.error }, { home }) : undefined;

  return () => {
    const control = {
      kind,
      box,
      join,
      depth,
      dialog,
      role,
      states,
      raw,
      range: range?.text,
      name: name.text,
      options: options?.map(({ text }) => text),
      error: error?.text,
    };
    if (sealed) {
      // The label comes from the content script, so only tokens that mean something are taken from it.
      const tokens = tokensIn(sealed.typed).filter((token) => 'owner' in (masker.resolve(token) ?? {}));
      const filled = sealed.password ? masked`PASSWORD` : (written ?? joinMasked(tokens.map(braced), ' '));
      batch.covers.push({ box, label: filled });
      return { ...control, filled };
    }
    // A list box draws its options itself, and their boxes are not known.
    if (options?.some(({ marks }) => marks.length) && box.height > 50) batch.covers.push({ box, label: '' });
    return value?.marks.length && role !== 'textarea' && hints
      ? { ...control, filled: value.text }
      : { ...control, value: value?.text };
  };
}
