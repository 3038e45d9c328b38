import { leaksIn } from '../../support/person.ts';

/** Values that are no everyday words. A list of countries or titles may rightly hold the others. */
const TELLING = /^(firstName|middleName|lastName|company|username|email|phone|street|city|number|password)$/;

/** Names the vault's values that are in the text of any prompt, in any case or spacing. */
export function vaultValuesIn(calls, { profiles, items }) {
  const needles = [...profiles.map(({ name, fields }) => ({ name, ...fields })), ...items].flatMap((entry) =>
    Object.entries(entry)
      .filter(([field]) => TELLING.test(field))
      .map(([field, value]) => [
        `${entry.name}.${field}`,
        field === 'phone' ? value.slice(-8) : value.normalize('NFD'),
      ]),
  );
  const sent = new Set(calls.flatMap(({ chat }) => chat.messages.map(({ content }) => content)));
  const schemas = calls.map(({ chat }) => JSON.stringify(chat.format ?? ''));
  return leaksIn([...sent, ...schemas].join('\n').normalize('NFD'), Infinity, Object.fromEntries(needles));
}
