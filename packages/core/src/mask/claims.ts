import type { AliasKind } from './aliases.ts';
import { keyOf } from './fold.ts';
import type { Span } from './search.ts';
import type { VaultValue } from './vault-values.ts';

/** A stretch to mask, before it has a token. */
export type Claim = Span & ({ of: VaultValue } | { kind: AliasKind });

/** Kinds whose findings are one indivisible value, unlike a name or an address, which have parts. */
const INDIVISIBLE = new Set(['email', 'phone', 'card', 'account', 'id', 'ip', 'secret']);

/**
 * Turns overlapping claims into marks that hide every claimed letter and digit. The vault's claims come first, except
 * inside someone else's value: `maria@other.example` is an alias, and not `{{firstName}}@other.example`.
 */
export function settle(text: string, own: Claim[], others: Claim[]): Claim[] {
  if (own.length + others.length < 2) return [...own, ...others].map((claim) => widen(text, claim));
  const longestFirst = (a: Span, b: Span) => b.end - b.start - (a.end - a.start);
  const indivisible = others.filter((claim) => 'kind' in claim && INDIVISIBLE.has(claim.kind));
  const wholes = indivisible.map((whole) => {
    const inside = own.filter((claim) => claim.start < whole.end && whole.start < claim.end).sort(longestFirst)[0];
    if (!inside || !('of' in inside)) return whole;
    // A longer phone number around the user's own is the same number with another prefix.
    const spare = keyOf(text.slice(whole.start, whole.end)).length - keyOf(text.slice(inside.start, inside.end)).length;
    const same = inside.of.key === 'phone' ? spare <= 4 && inside.end - inside.start > 8 : spare <= 0;
    return same
      ? { start: Math.min(inside.start, whole.start), end: Math.max(inside.end, whole.end), of: inside.of }
      : whole;
  });

  const taken = new Uint8Array(text.length);
  const marks: Claim[] = [];
  for (const claim of [...wholes, ...own.toSorted(longestFirst), ...others].map((claim) => widen(text, claim))) {
    const free = Array.from({ length: claim.end - claim.start }, (_, i) =>
      taken[claim.start + i] ? '\0' : text.charAt(claim.start + i),
    ).join('');
    const pieces = free.includes('\0')
      ? free.matchAll(/[\p{L}\p{N}](?:[^\0]*[\p{L}\p{N}\p{M}])?/gu)
      : free.matchAll(/.+/gs);
    for (const piece of pieces) {
      const start = claim.start + piece.index;
      marks.push({ ...claim, start, end: start + piece[0].length });
      taken.fill(1, start, start + piece[0].length);
    }
  }
  return marks.sort((a, b) => a.start - b.start);
}

/** A phone number's mark takes in the sign or bracket that opens it. */
function widen(text: string, claim: Claim): Claim {
  const opened = 'of' in claim && claim.of.key === 'phone' && /[+(]/.test(text.charAt(claim.start - 1));
  return opened ? { ...claim, start: claim.start - 1 } : claim;
}
