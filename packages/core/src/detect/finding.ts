export type Kind = 'name' | 'address' | 'email' | 'phone' | 'card' | 'account' | 'id' | 'birthdate' | 'ip' | 'secret';

/** `text.slice(start, end)` is the personal value. */
export interface Finding {
  start: number;
  end: number;
  kind: Kind;
}
