// Gives each value in the vault its token.
import type { VaultItem } from '../items.ts';
import { PROFILE_LABELS, valuesOf, type Profile, type ProfileKey } from '../profile.ts';
import { keyOf } from './fold.ts';

export const ITEM_LABELS = {
  username: 'Username',
  password: 'Password',
  oneTimeCode: 'One-time code',
  newPassword: 'New password',
  cardHolder: 'Name on card',
  cardNumber: 'Card number',
  cardExpiry: 'Card expiry',
  cardCode: 'Card security code',
  idNumber: 'ID number',
  file: 'File',
} as const;

export type ItemKey = keyof typeof ITEM_LABELS;
export type ValueKey = ProfileKey | ItemKey | 'custom';

export interface VaultValue {
  token: string;
  /** What a page's mention of it becomes, if not `token`: the name of a login says where the user has an account. */
  standIn?: string;
  key: ValueKey;
  label: string;
  /** As stored. For a one-time code that is its `otpauth:` URI, and for a file its name. */
  value: string;
  /** The id of its profile or item. */
  owner: string;
  /** The name of its profile or item, as the user wrote it and as a model may know it. */
  ownerName: string;
  slug: string;
  from: 'profile' | VaultItem['kind'];
  /** A login's hosts. */
  hosts?: readonly string[];
}

export interface Contents {
  profiles: readonly Profile[];
  items: readonly VaultItem[];
}

/** A value as the user's own screen shows it, which others may see too. */
export const onScreen = ({ key, value }: VaultValue): string =>
  isSecret(key) ? '••••••' : key === 'cardNumber' ? `•••• ${value.slice(-4)}` : value;

/** Values that are never shown, even to the user, outside the vault's own page. */
export const isSecret = (key: ValueKey): boolean => /^(password|newPassword|oneTimeCode|cardCode)$/.test(key);

/** The token under which a model, a log or a page's field may show a value. */
export const shownToken = ({ token, standIn }: { token: string; standIn?: string }): string => standIn ?? token;

/** Turns the user's names into parts of tokens, which a model sees. A name that gives a value away is not used. */
function namer(profiles: readonly Profile[]) {
  const personal = profiles
    .flatMap(({ fields }) => Object.values({ ...fields, title: '', jobTitle: '' }))
    .flatMap((value) => value.replace(/@.*/, '').split(/[\s.,-]+/))
    .map(keyOf)
    .filter((part) => part.length > 1);
  const taken = new Set<string>();

  return (name: string, fallback: string, scope = ''): string => {
    const words = (name.match(/[\p{L}\p{M}]+/gu) ?? []).map(keyOf);
    const slug = words.map((word, i) => (i ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join('');
    const telling = personal.some((part) => (part.length > 3 ? words.join('').includes(part) : words.includes(part)));
    const usable = /^[a-z]+$/i.test(slug) && !telling && !taken.has(scope + slug);
    const reserved = scope && (Object.hasOwn(PROFILE_LABELS, slug) || Object.hasOwn(ITEM_LABELS, slug));
    taken.add(scope + slug);
    return usable && !reserved ? slug : fallback;
  };
}

function storedIn(item: VaultItem): Partial<Record<ItemKey, string>> {
  switch (item.kind) {
    case 'login':
      return { username: item.username, password: item.password, oneTimeCode: item.totp };
    case 'card':
      return { cardHolder: item.holder, cardNumber: item.number, cardExpiry: item.expiry, cardCode: item.code };
    case 'id':
      return { idNumber: item.number };
    case 'file':
      return { file: item.fileName };
  }
}

/** Every value, those of the active profile first. Its tokens are bare, and all others carry a prefix. */
export function vaultValues({ profiles, items }: Contents, active: Profile | undefined): VaultValue[] {
  const slugOf = namer(profiles);

  const ofProfiles = profiles.flatMap((profile, position) => {
    const slug = slugOf(profile.name, `profile${position + 1}`);
    const prefix = profile === active ? '' : `${slug}.`;
    const whose = { owner: profile.id, ownerName: profile.name, slug, from: 'profile' } as const;
    return [
      ...(Object.entries(valuesOf(profile)) as [ProfileKey, string][]).map(([key, value]): VaultValue => ({
        ...whose,
        token: prefix + key,
        key,
        label: PROFILE_LABELS[key],
        value,
      })),
      ...Object.entries(profile.custom ?? {}).map(([label, value], i): VaultValue => ({
        ...whose,
        token: prefix + slugOf(label, `custom${i + 1}`, profile.id),
        key: 'custom',
        label,
        value,
      })),
    ];
  });

  const ofItems = items.flatMap((item, position) => {
    const numbered = `${item.kind}${position + 1}`;
    const prefix = slugOf(item.name, numbered);
    return (Object.entries(storedIn(item)) as [ItemKey, string][]).map(([key, value]): VaultValue => ({
      token: `${prefix}.${key}`,
      key,
      label: item.kind === 'id' || item.kind === 'file' ? item.name : ITEM_LABELS[key],
      value,
      owner: item.id,
      ownerName: item.name,
      slug: prefix,
      from: item.kind,
      ...(item.kind === 'login' && { hosts: item.hosts, standIn: `${numbered}.${key}` }),
    }));
  });

  const isActive = ({ owner }: VaultValue) => Number(owner === active?.id);
  return [...ofProfiles.sort((a, b) => isActive(b) - isActive(a)), ...ofItems].filter(({ value }) => value);
}
