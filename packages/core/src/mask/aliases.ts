import type { Kind } from '../detect/index.ts';
import { keyOf } from './fold.ts';

/** `word` is one of the user's always-masked words. */
export type AliasKind = Kind | 'word';

/** The home of what the user typed. Any other home is the origin of a page. */
export const FROM_TASK = 'task';

export interface Alias {
  token: string;
  value: string;
  kind: AliasKind;
  /** Everywhere the value was read. */
  homes: Set<string>;
}

/** Stand-ins for personal data that is not in the vault. They are stable for as long as the table lives: one task. */
export class Aliases {
  readonly #byValue = new Map<string, Alias>();
  readonly #byToken = new Map<string, Alias>();
  readonly #counts = new Map<AliasKind, number>();

  /** The same value gets the same alias in any case or spacing. */
  for(kind: AliasKind, value: string, home: string): Alias {
    const key = identity(kind, value);
    let alias = this.#byValue.get(key);
    if (!alias) {
      const number = (this.#counts.get(kind) ?? 0) + 1;
      this.#counts.set(kind, number);
      alias = { token: `${kind}_${number}`, value, kind, homes: new Set() };
      this.#byValue.set(key, alias);
      this.#byToken.set(alias.token, alias);
    }
    // The user's own spelling is the one to type.
    if (home === FROM_TASK) alias.value = value;
    alias.homes.add(home);
    return alias;
  }

  get = (token: string): Alias | undefined => this.#byToken.get(token);
}

/** Punctuation tells two mailboxes or two addresses on a network apart, and case two keys. */
function identity(kind: AliasKind, value: string): string {
  if (kind === 'secret') return `${kind}:${value}`;
  return `${kind}:${kind === 'email' || kind === 'ip' ? value.toLowerCase() : keyOf(value)}`;
}
