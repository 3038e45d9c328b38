import type { Box } from '@standin/core/geometry';

const SHADOW_HOSTS = /-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/;

/** Built-in elements that held children and no root when Chromium was last asked, which is slow. */
const rootless = new WeakSet<Element>();

/** An element's shadow root, open or closed. If not `exact`, a closed one that was added late may be missed. */
export function shadowOf(element: Element, exact = true, localName = element.localName): ShadowRoot | null {
  if (!SHADOW_HOSTS.test(localName)) return null;
  if (__BROWSER__ === 'firefox')
    return (element as Element & { openOrClosedShadowRoot: ShadowRoot | null }).openOrClosedShadowRoot;
  // Chromium's function throws on SVG elements, which cannot have a root anyway.
  if (element.shadowRoot || !(element instanceof HTMLElement) || (!exact && rootless.has(element)))
    return element.shadowRoot;
  const root = chrome.dom.openOrClosedShadowRoot(element);
  if (!root && element.firstChild && !localName.includes('-')) rootless.add(element);
  return root;
}

const styles = new WeakMap<Element, CSSStyleDeclaration>();

/** A computed style stays up to date, and making one is dear in Firefox. */
export function styleOf(element: Element): CSSStyleDeclaration {
  let style = styles.get(element);
  if (!style) styles.set(element, (style = getComputedStyle(element)));
  return style;
}

/** The children that are drawn: those of the shadow root, or those assigned to a slot. */
export function drawnChildren(element: Element, shadow = shadowOf(element), localName = element.localName): Node[] {
  const children = localName === 'slot' ? ((element as HTMLSlotElement).assignedNodes?.() ?? []) : [];
  if (children.length) return children;
  // Much faster than iterating `childNodes`.
  for (let child = (shadow ?? element).firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** An element and all that hold it, out through shadow roots. */
export function* ancestry(element: Element | null): Generator<Element> {
  while (element) {
    yield element;
    const parent: Node | null = element.assignedSlot ?? element.parentNode;
    element = parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
  }
}

/** Follows `pick` down through shadow roots to the innermost element. */
function innermost(pick: (root: Document | ShadowRoot) => Element | null): Element | null {
  let element = pick(document);
  while (element) {
    const shadow = shadowOf(element);
    const inner = shadow && pick(shadow);
    if (!inner || inner === element || inner.getRootNode() !== shadow) break;
    element = inner;
  }
  return element;
}

export const focusedElement = (): Element | null => innermost((root) => root.activeElement);

export const elementAt = (x: number, y: number): Element | null => innermost((root) => root.elementFromPoint(x, y));

export const toBox = ({ x, y, width, height }: DOMRect): Box => ({ x, y, width, height });

export const boxOf = (element: Element): Box => toBox(element.getBoundingClientRect());

export const viewportBox = (): Box => ({ x: 0, y: 0, width: innerWidth, height: innerHeight });

/** The box of a frame's own viewport, in this document's. */
export function contentBoxOf(frame: Element, style = getComputedStyle(frame)): Box {
  const { x, y } = frame.getBoundingClientRect();
  const [left, top, right, bottom] = [style.paddingLeft, style.paddingTop, style.paddingRight, style.paddingBottom].map(
    parseFloat,
  ) as [number, number, number, number];
  return {
    x: x + frame.clientLeft + left,
    y: y + frame.clientTop + top,
    width: frame.clientWidth - left - right,
    height: frame.clientHeight - top - bottom,
  };
}

/** `crypto.randomUUID` is missing on pages served over plain HTTP. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');
