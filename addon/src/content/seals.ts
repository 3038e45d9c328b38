const seals = new WeakMap<Element, string>();
const passwords = new WeakSet<Element>();

/** From now on the field is described by `typed`, whatever it holds: one Backspace would defeat the masker. */
export function seal(field: Element, typed: string | undefined): void {
  if (typed === undefined) seals.delete(field);
  else seals.set(field, typed);
}

export const sealOf = (field: Element): string | undefined => seals.get(field);

const SECRET_AUTOCOMPLETE = /password|one-time-code|cc-csc/;
const SECRET_NAME =
  /pass(word|wd|code|phrase|wort)|\bpwd\b|\bpin\b(?! ?code)|\bcv[vc]2?\b|mot de passe|contraseña|kennwort/i;

/** True also once "show password" has made it a text field, or has put a text field in its place. */
export function isPassword(field: Element, name: string): boolean {
  if (!(field instanceof HTMLInputElement)) return false;
  const secret =
    field.type === 'password' ||
    SECRET_AUTOCOMPLETE.test(field.getAttribute('autocomplete') ?? '') ||
    (field.type !== 'email' &&
      SECRET_NAME.test(`${name} ${field.name} ${field.id} ${field.placeholder}`.replaceAll('_', ' '))) ||
    /disc|circle|square/.test(getComputedStyle(field).getPropertyValue('-webkit-text-security'));
  if (secret) passwords.add(field);
  return passwords.has(field);
}

/** Notes fields that stop being password fields between two scans. */
export function watchPasswords(): void {
  new MutationObserver((changes) => {
    for (const { target, oldValue } of changes) if (oldValue === 'password') passwords.add(target as Element);
  }).observe(document, { subtree: true, attributeFilter: ['type'], attributeOldValue: true });
}
