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
]);

const CONTROLS = 'a[href], button, input, select, textarea, summary, [role], [contenteditable]';

export const isEditor = (element: Element): element is HTMLElement =>
  (element.hasAttribute('contenteditable') || element === document.body) &&
  (element as HTMLElement).isContentEditable &&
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

/** A small element that a script makes clickable, with no role to say so. */
export const looksClickable = (element: Element, pointerStartsHere: boolean): boolean =>
  (pointerStartsHere || element.hasAttribute('onclick')) &&
  !(element instanceof HTMLLabelElement && element.control) &&
  !element.querySelector(CONTROLS) &&
  element.textContent.trim().length < 120;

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
  if (element.hasAttribute('required') || aria('required') === 'true') states.push('required');
  if (element.hasAttribute('readonly') || aria('readonly') === 'true') states.push('readonly');
  if (isDisabled(element)) states.push('disabled');
  if (aria('invalid') === 'true') states.push('invalid');
  return states;
}
