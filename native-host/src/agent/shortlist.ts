import type { Offer } from './choices.ts';
export function shortlist(offer: Offer): Offer {
  return offer;
}
