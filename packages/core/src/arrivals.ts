// An import or a restoring in words, the same on the options page and in a terminal.
import { KIND_LABELS } from './items.ts';
import type { Arrival } from './protocol/vault.ts';

/** For each outcome, its words in a preview and its words afterwards. */
const OUTCOMES = {
  added: ['new', 'added'],
  merged: ['to merge', 'merged'],
  present: ['already there', 'already there'],
  skipped: ['skipped', 'skipped'],
} as const;

export const isNews = ({ outcome }: Arrival): boolean => outcome === 'added' || outcome === 'merged';

export const outcomeInWords = (outcome: Arrival['outcome'], done: boolean): string => OUTCOMES[outcome][done ? 1 : 0];

export const kindInWords = ({ kind }: Arrival): string => (kind === 'other' ? 'Entry' : KIND_LABELS[kind]);

export const describeArrival = (arrival: Arrival, done: boolean): string =>
  `${kindInWords(arrival)} "${arrival.name}": ${outcomeInWords(arrival.outcome, done)}`;

/** "3 added, 1 skipped." */
export function tally(arrivals: Arrival[], done: boolean): string {
  const counts = (Object.keys(OUTCOMES) as Arrival['outcome'][]).flatMap((outcome) => {
    const { length } = arrivals.filter((arrival) => arrival.outcome === outcome);
    return length ? `${length} ${outcomeInWords(outcome, done)}` : [];
  });
  return `${counts.join(', ') || 'No entries'}.`;
}
