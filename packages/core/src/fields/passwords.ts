import type { Concept } from './concepts.ts';
import type { Field } from './field.ts';
import { declaredBy } from './rules.ts';
import type { FieldType } from './types.ts';

const saysItself = ({ seen, texts }: Field, concept: Concept) =>
  [seen, texts.name, texts.id].some(({ concepts }) => concepts.includes(concept));

/** Whether the form's button, or else its heading, says that it makes an account or enters one. */
const purposeOf = ({ texts }: Field) =>
  [texts.button, texts.heading, texts.groups]
    .flatMap(({ concepts }) => concepts)
    .find((concept) => concept === 'signUp' || concept === 'signIn');

/**
 * Whether a password is one to choose. `passwords` are all those of its form, and `types` are what the form asks for.
 * Logins declare `new-password` to keep password managers out, so the markup comes after what the page says.
 */
export function isNewPassword(field: Field, passwords: Field[], types: ReadonlySet<FieldType>): boolean {
  if (saysItself(field, 'current')) return false;
  if (saysItself(field, 'new')) return true;
  const declared = declaredBy(field.control.hints);
  const [first, second] = passwords;
  if (second && saysItself(field, 'confirm')) return true;
  if (declared === 'current-password' && purposeOf(field) !== 'signUp') return false;
  if (second && passwords.length === 2 && saysItself(second, 'confirm')) return true;
  // A change of password begins with the old one.
  if (second && saysItself(second, 'new')) return field !== first;
  const purpose = purposeOf(field);
  if (purpose) return purpose === 'signUp';
  return declared === 'new-password' || passwords.length === 2 || types.has('given-name') || types.has('name');
}
