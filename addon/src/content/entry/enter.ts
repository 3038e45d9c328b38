// Puts a value from the vault into a field, by whichever way that field takes one.
import { pickOption } from '@standin/core/fill/options';
import type { Enter, Outcome, Point, Upload } from '@standin/core/protocol/content';
import { aim } from '../aim.ts';
import { contentOf } from '../controls.ts';
import { blur, fire, focus } from '../focus.ts';
import { optionsOf } from '../hints.ts';
import { pressBeside } from '../pointer.ts';
import { seal, sealOf } from '../seals.ts';
import { insert, setOption } from '../typing.ts';
import { pickDate } from './calendar.ts';
import { choiceShownBy, chooseIn, isDropdown } from './dropdown.ts';
import { holdsEntry, isOurs, record, records } from './record.ts';
import { enterText, holdsOneOf } from './text.ts';

/** A way to tell that the field still holds the entry, or why it does not. */
type Attempt = (() => boolean) | Outcome;

const shownBy = (field: HTMLElement) => (isDropdown(field) ? choiceShownBy(field) : contentOf(field));

function enterInList(list: HTMLSelectElement, texts: string[]): Attempt {
  const options = optionsOf(list);
  const option =
    options[
      pickOption(
        options.map(({ label }) => label),
        texts,
        options.map(({ value }) => value),
      ) ?? -1
    ];
  if (!option) return 'unlisted';
  setOption(list, option);
  blur(list);
  return () => list.value === option.value;
}

async function enterInDropdown(field: HTMLElement, point: Point, command: Enter): Promise<Attempt> {
  const before = choiceShownBy(field);
  const showsIt = () => pickOption(choiceShownBy(field).split('\n'), command.texts) !== undefined;
  if (showsIt()) return showsIt;
  const how = await chooseIn(field, point, command);
  if (!how) return 'unlisted';
  return how === 'typed' ? () => holdsOneOf(field, command.texts) : () => ![before, ''].includes(choiceShownBy(field));
}

async function attempt(field: HTMLElement, point: Point, command: Enter): Promise<Attempt> {
  const { texts, date } = command;
  if (field instanceof HTMLSelectElement) return enterInList(field, texts);
  if (field instanceof HTMLInputElement && field.readOnly && date) {
    if (!(await pickDate(field, point, date))) return 'rejected';
    const { value } = field;
    return () => field.value === value;
  }
  if (isDropdown(field) && !date) return enterInDropdown(field, point, command);
  // Some sites keep browsers from filling a field by making it read-only until it has the focus.
  focus(field);
  if (field.matches('[readonly]')) return 'disabled';
  const taken = await enterText(field, texts, Boolean(date));
  if (date) pressBeside(field);
  return taken ? () => holdsOneOf(field, texts, Boolean(date)) : 'rejected';
}

function setText(field: HTMLElement, text: string): void {
  focus(field);
  insert(field, text);
  fire(field, 'change');
  blur(field);
}

/** A widget's button may be of the kind that submits, and a page may submit as the last box is filled. */
async function withoutSubmitting<T>(field: Element, work: () => Promise<T>): Promise<T> {
  const done = new AbortController();
  const cancel = (event: Event) => (event.preventDefault(), event.stopImmediatePropagation());
  for (const root of [window, field.getRootNode()])
    root.addEventListener('submit', cancel, { capture: true, signal: done.signal });
  return work().finally(() => done.abort());
}

export async function enter(field: HTMLElement, point: Point, command: Enter): Promise<Outcome> {
  const [shown, sealed] = [shownBy(field), sealOf(field)];
  const ours = isOurs(field);
  const isAsSeen =
    command.holds === undefined || contentOf(field) === command.holds || holdsOneOf(field, command.texts);
  if (!ours && !isAsSeen) return 'edited';
  const before = (ours ? records.get(field)?.before : undefined) ?? shown;
  seal(field, command.seal);
  const holds = await withoutSubmitting(field, () => attempt(field, point, command));
  if (typeof holds === 'function') {
    record(field, before, holds);
    return 'done';
  }
  // Half of a value is worse than none.
  if (shownBy(field) !== shown && field.matches('input, textarea')) setText(field, shown);
  if (shownBy(field) === shown) seal(field, sealed);
  return holds;
}

function setFiles(input: HTMLInputElement, files: File[]): void {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  input.files = transfer.files;
  fire(input, 'input');
  fire(input, 'change');
}

export function upload(input: HTMLInputElement, { name, type, base64, seal: token }: Upload): Outcome {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const accepted = input.accept
    .toLowerCase()
    .split(',')
    .map((kind) => kind.trim().replace('*', ''))
    .filter(Boolean);
  if (
    accepted.length &&
    !accepted.some((kind) => name.toLowerCase().endsWith(kind) || type.startsWith(kind) || kind === '/*')
  )
    return 'rejected';
  seal(input, token);
  setFiles(input, [new File([bytes], name, { type })]);
  // A page may take the file and empty the input at once, so there is nothing to read back.
  record(input, '', () => true);
  return 'done';
}

/** Puts back what the field showed, unless it has been changed since. */
export async function restore(field: HTMLElement): Promise<Outcome> {
  const before = records.get(field)?.before;
  if (before === undefined || !holdsEntry(field)) return 'edited';
  if (field instanceof HTMLSelectElement)
    setOption(
      field,
      [...field.options].find(({ value }) => value === before),
    );
  else if (field instanceof HTMLInputElement && field.type === 'file') setFiles(field, []);
  else if (isDropdown(field) && before) {
    const point = aim(field);
    if (typeof point === 'object') await withoutSubmitting(field, () => chooseIn(field, point, { texts: [before] }));
  } else setText(field, before);

  if (shownBy(field) !== before && holdsEntry(field)) return 'rejected';
  records.delete(field);
  seal(field, undefined);
  return 'done';
}
