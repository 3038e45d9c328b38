// What was entered where, for reading back and for Undo.

interface Entry {
  /** What the field showed before its first entry. */
  before: string;
  /** Whether it still shows the entry. */
  holds(): boolean;
}

export const records = new WeakMap<Element, Entry>();

export function record(field: Element, before: string, holds: () => boolean): void {
  records.set(field, { before, holds });
  handled.delete(field);
  for (const type of ['keydown', 'paste', 'drop', 'pointerdown', 'compositionstart'])
    field.addEventListener(type, noteUser);
}

/** Fields that the user has worked on since. Our own keys and clicks are not trusted events. */
const handled = new WeakSet<EventTarget>();
const noteUser = ({ isTrusted, currentTarget }: Event) =>
  void (isTrusted && currentTarget && handled.add(currentTarget));

export const holdsEntry = (field: Element): boolean => records.get(field)?.holds() ?? false;

/** Whether the field holds an entry, or whatever the page has made of one. */
export const isOurs = (field: Element): boolean => holdsEntry(field) || (records.has(field) && !handled.has(field));
