// Bitwarden's unencrypted JSON export.
import { Failure } from '@standin/core/failure';
import { joinPresent } from '@standin/core/profile';
import { z } from 'zod';
import { hostOf } from '../store/formats.ts';
import { decodeText, leftOut, skipped, type Draft, type ItemDraft } from './draft.ts';

/** Any field may be absent. A number that is too long for JSON has lost digits, so it is not taken. */
const text = z
  .union([z.string(), z.int()])
  .nullish()
  .transform((value) => String(value ?? ''));
const list = <T extends z.ZodType>(each: T) =>
  z
    .array(each)
    .nullish()
    .transform((all) => all ?? []);
const texts = <const Key extends string>(...keys: Key[]) =>
  z.object(Object.fromEntries(keys.map((key) => [key, text])) as Record<Key, typeof text>);

const Login = texts('username', 'password', 'totp').extend({
  uris: list(z.object({ uri: text, match: text })),
  fido2Credentials: list(z.unknown()),
});
const Card = texts('cardholderName', 'number', 'expMonth', 'expYear', 'code');
const Identity = texts(
  ...(['title', 'firstName', 'middleName', 'lastName', 'company', 'email', 'phone', 'username'] as const),
  ...(['address1', 'address2', 'address3', 'city', 'state', 'postalCode', 'country'] as const),
  ...(['ssn', 'passportNumber', 'licenseNumber'] as const),
);
const Item = texts('type', 'name', 'notes', 'reprompt').extend({
  fields: list(texts('name', 'value', 'type')),
  passwordHistory: list(z.unknown()),
  login: Login.nullish(),
  card: Card.nullish(),
  identity: Identity.nullish(),
});
type Item = z.infer<typeof Item>;

const Export = z.object({ encrypted: z.boolean().nullish(), items: z.array(z.unknown()).optional() });

const OTHER_TYPES: Record<string, string> = { 2: 'a secure note', 5: 'an SSH key' };
/** A pattern is not an address, and "never" means that the login is not to be typed there. */
const UNUSABLE_MATCHES = ['4', '5'];
const HIDDEN_FIELD = '1';

const unkept = (item: Item, fields = item.fields, ...more: string[]) =>
  leftOut([
    ...(item.notes ? ['notes'] : []),
    ...(item.passwordHistory.length ? ['old passwords'] : []),
    ...(item.reprompt === '1' ? ['asking for the master password'] : []),
    ...fields.map(({ name }) => `the field "${name}"`),
    ...more,
  ]);

function loginOf(item: Item, { uris, fido2Credentials, ...fields }: z.infer<typeof Login>): ItemDraft {
  const hosts = uris.map(({ uri, match }) => (UNUSABLE_MATCHES.includes(match) ? undefined : hostOf(uri.trim())));
  const addresses = hosts.flatMap((host, i) => (host ? [] : [`address ${i + 1} (an app, a pattern or "never")`]));
  return {
    kind: 'login',
    name: item.name,
    hint: fields.username,
    fields: { ...fields, hosts: joinPresent(' ', ...hosts) },
    notes: unkept(item, item.fields, ...addresses, ...(fido2Credentials.length ? ['its passkey'] : [])),
  };
}

const cardOf = (item: Item, card: z.infer<typeof Card>): ItemDraft => ({
  kind: 'card',
  name: item.name,
  fields: {
    holder: card.cardholderName,
    number: card.number,
    expiry: card.expMonth || card.expYear ? `${card.expMonth}/${card.expYear}` : '',
    code: card.code,
  },
  notes: unkept(item),
});

function identityOf(item: Item, identity: z.infer<typeof Identity>): Draft[] {
  const { address1, address2, address3, state, postalCode, ssn, passportNumber, licenseNumber, ...alike } = identity;
  const street2 = joinPresent(', ', address2, address3);
  // A custom field of a profile is shown in the open, so a hidden one is not made into that.
  const hidden = item.fields.filter(({ type }) => type === HIDDEN_FIELD);
  const numbers = Object.entries({ SSN: ssn, passport: passportNumber, licence: licenseNumber });
  return [
    {
      kind: 'profile',
      name: item.name,
      hint: joinPresent(' ', alike.firstName, alike.lastName),
      fields: { ...alike, street: address1, street2, region: state, postcode: postalCode },
      custom: item.fields.filter((field) => !hidden.includes(field)).map(({ name, value }) => [name, value]),
      notes: unkept(item, hidden),
    },
    ...numbers
      .filter(([, number]) => number)
      .map(([noun, number]): Draft => ({ kind: 'id', name: `${item.name} ${noun}`, fields: { number }, notes: [] })),
  ];
}

function draftsOf(json: unknown, position: number): Draft[] {
  const name = texts('name').safeParse(json).data?.name.trim() || `Item ${position + 1}`;
  const { data, error } = Item.safeParse(json);
  if (!data) return [skipped(name, `Its ${error.issues[0]?.path.join('.') || 'entry'} is not as Bitwarden writes it.`)];
  const item = { ...data, name };
  if (item.type === '1' && item.login) return [loginOf(item, item.login)];
  if (item.type === '3' && item.card) return [cardOf(item, item.card)];
  if (item.type === '4' && item.identity) return identityOf(item, item.identity);
  return [
    skipped(
      name,
      `It is ${OTHER_TYPES[item.type] ?? 'of another kind'}, and Standin takes logins, cards and identities.`,
    ),
  ];
}

function refuse(cause: string): never {
  throw new Failure('bad_input', `${cause} In Bitwarden, export the vault with the format ".json".`);
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's message quotes the file.
    return refuse('The file is not valid JSON: it may be cut short, or have been edited.');
  }
}

export function readBitwarden(bytes: Buffer): Draft[] {
  const { data } = Export.safeParse(parse(decodeText(bytes)));
  if (data?.encrypted) refuse('This export is encrypted, and Standin cannot open it.');
  return data?.items?.flatMap(draftsOf) ?? refuse('This JSON is not a Bitwarden export: it has no list of items.');
}
