import { randomId } from './dom.ts';
import { declaredName } from './names.ts';
import { isEditor, roleOf } from './roles.ts';

export const DOCUMENT_ID = randomId();

interface Entry {
  ref: number;
  fingerprint: string;
  /** What it holds may change, as in a list that draws only the rows in sight. */
  container: boolean;
}

const entries = new WeakMap<Element, Entry>();
const elements = new Map<number, WeakRef<Element>>();
const collected = new FinalizationRegistry<number>((ref) => elements.delete(ref));
let lastRef = 0;

/** Everything that makes a control the one that was shown and approved. */
function fingerprintOf(element: Element, name: string, container: boolean): string {
  const content = container || element.matches('textarea, select') || isEditor(element) ? '' : element.textContent;
  const attributes = ['href', 'type', 'autocomplete', 'formaction'].map((attribute) => element.getAttribute(attribute));
  const form = (element as HTMLInputElement).form;
  return JSON.stringify([
    roleOf(element),
    name,
    content,
    attributes,
    form?.getAttribute('action'),
    form?.getAttribute('method'),
  ]);
}

/** An element keeps its ref for as long as its role and its name stay the same. `name` is its declared name. */
export function refOf(element: Element, name: string, container: boolean): number {
  const fingerprint = fingerprintOf(element, name, container);
  const known = entries.get(element);
  if (known?.fingerprint === fingerprint) return known.ref;
  if (known) elements.delete(known.ref);
  const ref = ++lastRef;
  entries.set(element, { ref, fingerprint, container });
  elements.set(ref, new WeakRef(element));
  collected.register(element, ref);
  return ref;
}

/** Undefined if the ref is stale: the element is gone, or is no longer what it was. */
export function elementOf(ref: number): Element | undefined {
  const element = elements.get(ref)?.deref();
  if (!element?.isConnected) return undefined;
  const { fingerprint, container = false } = entries.get(element) ?? {};
  return fingerprint === fingerprintOf(element, declaredName(element), container) ? element : undefined;
}
