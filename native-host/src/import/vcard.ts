// vCard 2.1, 3 and 4. Each card is a profile.
import { addressLine, joinPresent, type Field, type Values } from '@standin/core/profile';
import { leftOut, orNote, skipped, type Draft, type ProfileDraft } from './draft.ts';
import { cardsIn, type Card, type Property } from './vcard-syntax.ts';

/** These describe the card and not the person. */
const BOOKKEEPING = /^(VERSION|PRODID|REV|UID|KIND|CLASS|PROFILE|CLIENTPIDMAP|X-AB(LABEL|ADR|UID|SHOWAS))$/;

const TYPE_WORDS = { cell: 'Mobile', work: 'Work', home: 'Home' };

/** "Work email" or "Other phone". */
const labelFor = (noun: string, types: string[]) =>
  `${Object.entries(TYPE_WORDS).find(([type]) => types.includes(type))?.[1] ?? 'Other'} ${noun}`;

function addressOf([box, flat, streets = '', city, region, postcode, country]: string[]): Values {
  const [street = '', ...more] = [...streets.split(/[\r\n]+/), box].filter(Boolean);
  return { street, street2: joinPresent(', ', flat, ...more), city, region, postcode, country };
}

/** A birthday whose year is not known. Apple writes 1604 for that. */
const NO_YEAR = /^(?:--|1604-?)(\d\d)-?(\d\d)$/;

/** What the properties of one card are gathered with. */
interface Gatherer {
  draft: ProfileDraft;
  parts: string[];
  text: string;
  types: string[];
  /** As a custom field. */
  keep(label: string, value?: string): void;
  /** In the field, or if that is taken, as a custom one that is named after `noun`. */
  put(field: Field, noun: string, value?: string): void;
}

const READERS: Record<string, (gatherer: Gatherer) => void> = {
  FN: ({ draft, text }) => (draft.hint ??= text),
  N({ draft: { fields }, parts, keep }) {
    const [lastName, firstName, middleName, title, suffix] = parts.map((part) => part.replace(/,\s*/g, ' '));
    if (fields.firstName || fields.lastName)
      return keep('Other name', joinPresent(' ', firstName, middleName, lastName));
    Object.assign(fields, { title, firstName, middleName, lastName });
    keep('Name suffix', suffix);
  },
  BDAY({ text, keep, put }) {
    const [, month, day] = NO_YEAR.exec(text) ?? [];
    if (day) keep('Birthday', `--${month}-${day}`);
    else put('birthDate', 'birth date', text);
  },
  ORG({ parts: [company, ...units], keep, put }) {
    put('company', 'company', company);
    keep('Department', joinPresent(', ', ...units));
  },
  TITLE: ({ text, put }) => put('jobTitle', 'job title', text),
  EMAIL: ({ text, put }) => put('email', 'email', text.replace(/^mailto:|\s/gi, '')),
  TEL({ text, types, keep, put }) {
    const number = text.replace(/^tel:/i, '').replace(/;ext=/i, ' ext. ');
    if (types.includes('fax')) keep('Fax', number);
    else put('phone', 'phone', number);
  },
  ADR({ draft: { fields }, parts, types, keep }) {
    if (addressLine(fields)) keep(labelFor('address', types), addressLine(addressOf(parts)));
    else Object.assign(fields, addressOf(parts));
  },
  NICKNAME: ({ text, keep }) => keep('Nickname', text),
  ROLE: ({ text, keep }) => keep('Role', text),
  URL: ({ text, keep }) => keep('Website', text.replaceAll('\\:', ':')),
};

function gather(draft: ProfileDraft, property: Property): void {
  const { types } = property;
  const parts = property.parts();
  const keep = (label: string, value = '') => void (value && draft.custom.push([label, value]));
  function put(field: Field, noun: string, value = '') {
    if (draft.fields[field]) keep(labelFor(noun, types), value);
    else draft.fields[field] = value;
  }
  READERS[property.name]?.({ draft, parts, text: parts.join(';'), types, keep, put });
}

/** Version 4 needs only the name as it is shown, which does not say where the last name starts. */
function splitName({ fields, hint, notes }: ProfileDraft): void {
  if (!hint || fields.firstName || fields.lastName || [fields.company, fields.email, fields.phone].includes(hint))
    return;
  const [, family, given] = /^([^,]+),\s*([^,]+)$/.exec(hint) ?? [];
  const words = hint.split(/\s+/);
  fields.lastName = family ?? (words.length > 1 ? words.pop() : undefined);
  fields.firstName = given ?? words.join(' ');
  notes.push('The card has the name in one piece. Check how it was split into first and last name.');
}

function draftOf({ properties, unread, whole }: Card, position: number): Draft {
  const name = `Contact ${position + 1}`;
  if (!whole) return skipped(name, 'It is cut short: it has no END:VCARD. Export the file again.');
  if (properties.some(({ name }) => /MEMBER$/.test(name))) return skipped(name, 'It is a group, not a person.');

  const notes = leftOut(unread.map((line) => `line ${line} (unreadable)`));
  const draft: ProfileDraft = { kind: 'profile', fields: {}, custom: [], notes };
  const rank = ({ types }: Property) => Number(!types.includes('pref'));
  for (const property of properties.toSorted((a, b) => rank(a) - rank(b)))
    if (property.name in READERS) orNote(notes, property.name, () => gather(draft, property));
  notes.push(
    ...leftOut(properties.map(({ name }) => name).filter((name) => !(name in READERS || BOOKKEEPING.test(name)))),
  );
  splitName(draft);
  draft.hint ||= joinPresent(' ', draft.fields.firstName, draft.fields.lastName);
  return draft;
}

export const readVCards = (bytes: Buffer): Draft[] => cardsIn(bytes).map(draftOf);
