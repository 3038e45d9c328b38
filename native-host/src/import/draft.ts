// What a reader makes of one entry of a file. Its text is as the file had it, and is checked on its way into the vault.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { Failure, isFailure } from '@standin/core/failure';
import type { Values } from '@standin/core/profile';
import type { Arrival } from '@standin/core/protocol/vault';

interface Described {
  /** What is left out, by name. Never a value. */
  notes: string[];
  hint?: string;
}

export interface ProfileDraft extends Described {
  kind: 'profile';
  /** A contact has none: the person's own name is a value, and the names of profiles are printed. */
  name?: string;
  fields: Values;
  custom: [label: string, value: string][];
}

export interface ItemDraft extends Described {
  kind: 'login' | 'card' | 'id';
  name: string;
  fields: Record<string, string>;
}

export interface Skipped extends Described {
  kind: 'other';
  name: string;
}

export type Draft = ProfileDraft | ItemDraft | Skipped;

export const skipped = (name: string, why: string): Skipped => ({ kind: 'other', name, notes: [why] });

export const leftOut = (names: string[]): string[] =>
  names.length ? [`Left out: ${[...new Set(names)].join(', ')}.`] : [];

/** What became of a draft. Its notes add to the draft's own. */
export type Placing = Pick<Arrival, 'name' | 'outcome' | 'notes'>;

/** Runs `take`. If it refuses its input, that becomes a note and the rest of the entry goes on. */
export function orNote<T>(notes: string[], label: string, take: () => T): T | undefined {
  try {
    return take();
  } catch (error) {
    if (!isFailure(error, 'bad_input')) throw error;
    notes.push(`Left out: ${label}. ${error.message}`);
    return undefined;
  }
}

/** Strict, since a password with one character replaced is lost. Node 20's own decoder misreads Windows-1252. */
export function decodeText(bytes: Uint8Array, charset = 'UTF-8'): string {
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch {
    throw new Failure('bad_input', `The text is not ${charset}. Export the file again, or save it as UTF-8.`);
  }
}
