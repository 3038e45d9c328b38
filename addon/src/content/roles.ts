import type { Role, State } from '@standin/core/page';

const INPUT_ROLES: Record<string, Role> = {
  button: 'button',
  submit: 'button',
  reset: 'button',
  image: 'button',
  checkbox: 'checkbox',
  radio: 'radio',
  range: 'slider',
  file: 'file',
};

const ARIA_ROLES = new Map<string, Role>([
  ...(
    ['link', 'button', 'checkbox', 'radio', 'switch', 'tab', 'menuitem', 'option', 'combobox', 'slider'] as const
  ).map((role) => [role, role] as const),
  ['menuitemcheckbox', 'checkbox'],
  ['menuitemradio', 'radio'],
  ['treeitem', 'menuitem'],
]);

const CONTROLS = 'a[href], button, input, select, textarea, summary, [role], [contenteditable]';

export const isEditor = (element: Element): element is HTMLElement =>
  (element as HTMLElement).isContentEditable &&
  (element.hasAttribute('contenteditable') || element === document.body) &&
  !element.parentElement?.isContentEditable;

/** The role that the markup gives an element, if it is one that can be acted on. */
export function roleOf(
  element: Element,
  localName = element.localName,
  role = element.getAttribute('role'),
): Role | undefined {
  if (localName === 'input') return INPUT_ROLES[(element as HTMLInputElement).type] ?? 'input';
  if (localName === 'select' || localName === 'textarea') return localName;
  if (isEditor(element)) return 'textarea';
  const declared = ARIA_ROLES.get(role ?? '');
  if (declared) return declared;
  if (localName === 'a') return element.hasAttribute('href') ? 'link' : undefined;
  return localName === 'button' || localName === 'summary' ? 'button' : undefined;
}

/** The text of a control is its name, and the view cuts a longer one short. */
const MAX_NAME = 300;
const GRIP_CURSOR = /^(move|grab|all-scroll)$/;
const DROP_CLASS = /drop-?(zone|area|target|pable)|\bui-sortable(?!-)/i;

export const isList = ({ localName, children }: Element): boolean =>
  /^(ul|ol|tbody)$/.test(localName) ||
  (children.length > 2 && [...children].every(({ className }) => className && className === children[0]?.className));

/** What a script seems to have made of an element that has no role. `cursor` is given only where it starts. */
export function guessRole(element: Element, cursor: string | undefined): Role | undefined {
  if (!cursor && !element.hasAttributes()) return undefined;
  const names = element.getAttributeNames();
  const classes = (names.includes('class') && element.getAttribute('class')) || '';
  if (/slider-(handle|thumb)/.test(classes)) return 'slider';
  if (
    GRIP_CURSOR.test(cursor ?? '') ||
    (names.includes('draggable') && element.getAttribute('draggable') === 'true') ||
    /\bui-(draggable|sortable)-handle/.test(classes)
  )
    return element.textContent.trim().length < MAX_NAME ? 'draggable' : undefined;
  if (DROP_CLASS.test(classes) || names.includes('ondrop') || names.includes('aria-dropeffect')) return 'dropzone';
  const isClickable =
    cursor === 'pointer' ||
    names.some((name) => /^(onclick|ondblclick|ng-click|aria-sort)$/.test(name)) ||
    (element.localName === 'a' && names.length > 0 && !names.includes('name') && !names.includes('id')) ||
    (names.includes('tabindex') && element.getAttribute('tabindex') === '0' && !element.childElementCount);
  if (!isClickable || (element instanceof HTMLLabelElement && element.control)) return undefined;
  // A clickable row or card may hold a control or two of its own. Anything larger only passes clicks on.
  const inner = element.querySelectorAll(CONTROLS);
  const { length } = element.textContent.replace(/\s+/g, ' ').trim();
  const own = [...inner].reduce((rest, control) => rest - control.textContent.trim().length, length);
  return length < MAX_NAME && inner.length < 4 && (!inner.length || own > 3) ? 'button' : undefined;
}

/** Less hidden than this is a rounding error or a margin. */
const SCROLL_SLACK = 16;

export const scrolls = (element: Element, overflow = ''): boolean =>
  /(auto|scroll)$/.test(overflow) &&
  !element.matches('html, body') &&
  element.scrollHeight > element.clientHeight + SCROLL_SLACK;

export const isDisabled = (element: Element): boolean =>
  element.matches(':disabled') || element.getAttribute('aria-disabled') === 'true';

export function statesOf(element: Element, role: Role): State[] {
  const aria = (name: string) => element.getAttribute(`aria-${name}`);
  const states: State[] = [];
  if (role === 'checkbox' || role === 'radio' || role === 'switch') {
    const checked = element instanceof HTMLInputElement ? element.checked : aria('checked') === 'true';
    states.push(checked ? 'checked' : 'unchecked');
  }
  if (aria('selected') === 'true' || aria('pressed') === 'true') states.push('selected');
  const expanded =
    element.localName === 'summary' ? String(element.parentElement?.hasAttribute('open')) : aria('expanded');
  if (expanded) states.push(expanded === 'true' ? 'expanded' : 'collapsed');
  if (role === 'link') return states;
  if (role === 'scrollbox') {
    if (element.scrollTop > 1) states.push('more above');
    if (element.scrollTop + element.clientHeight < element.scrollHeight - 1) states.push('more below');
  }
  if (role !== 'select' && element.matches('[role=combobox], [aria-haspopup=listbox], [aria-autocomplete=list]'))
    states.push('dropdown');
  if (element.hasAttribute('required') || aria('required') === 'true') states.push('required');
  if (element.hasAttribute('readonly') || aria('readonly') === 'true') states.push('readonly');
  if (isDisabled(element)) states.push('disabled');
  if (aria('invalid') === 'true') states.push('invalid');
  return states;
}
