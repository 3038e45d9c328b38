import { Failure } from '@standin/core/failure';
import { checkSize } from '@standin/core/limits';
import type { Arrival } from '@standin/core/protocol/vault';
import { entriesOf, named, namer } from '../store/entries.ts';
import type { VaultData } from '../store/vault-data.ts';
import { readBitwarden } from './bitwarden.ts';
import type { Draft, Placing } from './draft.ts';
import { hasPasswordColumn, readPasswordsCsv } from './passwords-csv.ts';
import { placeItem } from './place-item.ts';
import { profilePlacer } from './place-profile.ts';
import { readVCards } from './vcard.ts';

export const MAX_ENTRIES = 5000;

function refuse(message: string): never {
  throw new Failure('bad_input', message);
}

function readerOf(bytes: Buffer): (bytes: Buffer) => Draft[] {
  const start = bytes.toString('latin1', 0, 4096).replace(/^\xef\xbb\xbf/, '');
  if (!start.trim()) refuse('The file is empty. Export it again.');
  if (start.startsWith('age-encryption.org/'))
    refuse('This is an encrypted file. If it is a backup, restore it instead.');
  if (start.includes('\0'))
    refuse('The file is not UTF-8 text. Export it again, or save it as UTF-8; unpack an archive first.');
  if (/^\s*[{[]/.test(start)) return readBitwarden;
  if (hasPasswordColumn(start) && !/^\s*BEGIN:/i.test(start)) return readPasswordsCsv;
  if (/^\s*BEGIN:\s*VCARD/im.test(start)) return readVCards;
  return refuse(
    "This is not a file that Standin imports. Give a vCard, Bitwarden's JSON, or a browser's CSV with the columns url, username and password.",
  );
}

/** The entries of a file, in its order. Its content says what it is, and its name does not matter. */
export function readDrafts(bytes: Buffer): Draft[] {
  checkSize(bytes.length, 'import');
  const drafts = readerOf(bytes)(bytes);
  if (!drafts.length) refuse('The file has no entries. Export it again.');
  if (drafts.length > MAX_ENTRIES)
    refuse(`The file has ${drafts.length} entries, and the limit is ${MAX_ENTRIES}. Export only those that you need.`);
  return drafts;
}

/** Adds the picked drafts, or else all, to `data`. Nothing that is there is changed or removed. */
export function placeDrafts(
  data: VaultData,
  drafts: Draft[],
  { profile, picks }: { profile?: string; picks?: number[] } = {},
): Arrival[] {
  if (profile && named(data.items, profile)) refuse(`"${profile}" is not a profile. Choose another name.`);
  const picked = new Set(picks ?? drafts.keys());
  const freeName = namer(entriesOf(data).map(({ name }) => name));
  const placeProfile = profilePlacer(data, freeName, profile);
  const contacts = drafts.filter(({ kind }, index) => kind === 'profile' && picked.has(index)).length;
  const isOwnCard = contacts === 1 && !data.profiles.length;

  function place(draft: Draft, index: number): Placing {
    if (draft.kind === 'other') return { name: draft.name, outcome: 'skipped', notes: [] };
    if (draft.kind === 'profile') return placeProfile(draft, isOwnCard ? 'Personal' : `Contact ${index + 1}`);
    return placeItem(data, draft, freeName);
  }

  return drafts.flatMap((draft, index) => {
    if (!picked.has(index)) return [];
    const placing = place(draft, index);
    return { ...placing, index, kind: draft.kind, hint: draft.hint, notes: [...placing.notes, ...draft.notes] };
  });
}
