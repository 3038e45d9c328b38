// Figures on pages that the weights have not seen.
import { isHeldAside, partOf, PARTS, SETS } from '../../../../tests/bench/forms/corpus.ts';
import { FIREFOX, rowOf } from '../../../../tests/bench/forms/report.ts';
import { score, tokensOf, type Answered } from '../../../../tests/bench/forms/score.ts';
import { decide } from '../../src/fields/decide.ts';
import { fieldsOf } from '../../src/fields/field.ts';
import { chancesOf, encode, modelOf, type Model } from '../../src/fields/passes.ts';
import type { Dumped } from './dump.ts';
import type { Sample } from './samples.ts';
import { train } from './train.ts';

function answersOn({ page, controls, fields: labels }: Dumped, model: Model): Answered[] {
  const fields = fieldsOf(page);
  const types = decide(fields, chancesOf(encode(fields), model));
  const answers = new Map(Array.from(types, ([{ ref }, type]) => [ref, type]));
  return controls.flatMap(({ ref = -1, hidden }, n) => {
    const labelled = labels.find((field) => field.n === n);
    return (labelled ? labelled.hidden : hidden) ? [] : [{ label: labelled?.label, answer: answers.get(ref) }];
  });
}

/** Trains once without each part of the sites, and answers that part with those weights. */
export function printBlindFigures(pages: Dumped[], samples: Sample[]): void {
  const answered = Array.from({ length: PARTS }, (_, part) => {
    const model = modelOf(train(samples.filter((sample) => sample.part !== part)));
    return pages.filter(({ file }) => partOf(file) === part).map((page) => ({ page, answers: answersOn(page, model) }));
  }).flat();

  for (const set of SETS) {
    const known = tokensOf(pages.filter((page) => page.set === set));
    const row = (counts: (page: Dumped) => boolean) => {
      const counted = answered.filter(({ page }) => page.set === set && counts(page));
      return rowOf(
        score(
          counted.map(({ answers }) => answers),
          known,
        ),
        FIREFOX[set],
      );
    };
    console.log(set);
    console.table({
      'held-aside sites': row(({ file }) => isHeldAside(file)),
      'other sites': row(({ file }) => !isHeldAside(file)),
      'all sites': row(() => true),
      'all but generated pages': row(({ generated }) => !generated),
    });
  }
}
