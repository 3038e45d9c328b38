import { total, type Score } from './score.ts';

/** Firefox ESR 153.9's own autofill, from the corpus's README. */
export const FIREFOX = {
  duckduckgo: total([{ right: 861, labelled: 951, answered: 966, whole_forms: 118, forms: 173 }]),
  mozilla: total([{ right: 4436, labelled: 4960, answered: 4934, whole_forms: 183, forms: 436 }]),
};

const share = (part: number, whole: number) =>
  whole ? `${((100 * part) / whole).toFixed(1)}% (${part}/${whole})` : '';

/** Misses and wrong answers, each as a share, so that sets of different sizes compare. */
const errorsOf = ({ recall, precision }: Score) => 200 - recall - precision;

/** A row for `console.table`. */
export const rowOf = (score: Score, firefox?: Score) => ({
  recall: share(score.right, score.labelled),
  precision: share(score.right, score.answered),
  'whole forms': share(score.whole_forms, score.forms),
  ...(firefox && { "errors / Firefox's": Number((errorsOf(score) / errorsOf(firefox)).toFixed(2)) }),
});
