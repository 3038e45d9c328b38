import { drawnChildren } from './dom.ts';
import { iconName } from './icons.ts';

const collapse = (text: string | null | undefined) => text?.replace(/\s+/g, ' ').trim() ?? '';

const holdsValue = (element: Element) =>
  element.matches('input, textarea, select, script, style') ||
  (element instanceof HTMLElement && element.isContentEditable);

/**
 * The text that names a control from inside `node`. The standard algorithm would add the value of any field found
 * there, and so read a password that the page has been told to show.
 */
function textOf(node: Node, referenced = false): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || holdsValue(node)) return '';
  const { display, visibility } = getComputedStyle(node);
  if (!referenced && (display === 'none' || visibility !== 'visible')) return '';
  const own = node.getAttribute('aria-label') || node.getAttribute('alt');
  const text = own || Array.from(drawnChildren(node), (child) => textOf(child)).join('');
  return display === 'inline' && !own ? text : ` ${text} `;
}

/** `labels` searches the whole document, so it is read only where there can be one. */
export const labelsOf = (element: Element): HTMLLabelElement[] =>
  element.id || element.closest('label') ? [...((element as HTMLInputElement).labels ?? [])] : [];

/** The name that the markup gives a control, apart from its content. */
export function declaredName(element: Element): string {
  const byId = (id: string) => (element.getRootNode() as Document | ShadowRoot).getElementById(id) ?? [];
  const referenced = element.getAttribute('aria-labelledby')?.split(/\s+/).flatMap(byId) ?? [];
  return (
    collapse(referenced.map((label) => textOf(label, true)).join(' ')) ||
    collapse(element.getAttribute('aria-label')) ||
    collapse(
      labelsOf(element)
        .map((label) => textOf(label, true))
        .join(' '),
    ) ||
    buttonCaption(element) ||
    nameOfHost(element)
  );
}

/** A label cannot reach into a shadow root, so a component's only field goes by the component's label. */
function nameOfHost(field: Element): string {
  const root = field.getRootNode();
  if (
    !(root instanceof ShadowRoot) ||
    !(holdsValue(field) || field.shadowRoot) ||
    root.querySelectorAll('input, select, textarea').length > 1
  )
    return '';
  const { host } = root;
  const labels = [...(host.getRootNode() as ParentNode).querySelectorAll('label')];
  const label = labels.find((each) => (each.htmlFor ? each.htmlFor === host.id : !each.control && each.contains(host)));
  return collapse(label && textOf(label, true)) || collapse(host.getAttribute('label')) || declaredName(host);
}

export function buttonCaption(element: Element): string {
  if (!(element instanceof HTMLInputElement)) return '';
  if (element.type === 'image') return collapse(element.alt);
  const unnamed = { submit: 'Submit', reset: 'Reset', button: '' }[element.type];
  return unnamed === undefined ? '' : collapse(element.value) || unnamed;
}

/** For a control with neither a declared name nor visible text. */
export function lastResortName(element: Element): string {
  const inside = holdsValue(element)
    ? ''
    : collapse(textOf(element) || element.querySelector('svg title')?.textContent);
  const [hint] = ['title', 'placeholder', 'data-tooltip', 'data-bs-title', 'name'].flatMap(
    (attribute) => element.getAttribute(attribute) || [],
  );
  if (!holdsValue(element))
    return inside || collapse(hint ?? element.querySelector('[title]')?.getAttribute('title')) || iconName(element);
  // The `name` of a check box is that of its group, and the view finds better words beside it.
  if (element.matches('[type=checkbox], [type=radio]')) return collapse(element.getAttribute('title'));
  return collapse(hint ?? (element.matches('input:not([type=text])') ? element.getAttribute('type') : ''));
}
