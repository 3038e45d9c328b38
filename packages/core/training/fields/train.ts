import { CLASSES } from '../../src/fields/classes.ts';
import { unpack, type Input } from '../../src/fields/linear.ts';
import { inputAlone, inputsTogether, type Weights } from '../../src/fields/passes.ts';
import { fit, type Example, type Settings } from './fit.ts';
import type { Sample } from './samples.ts';

const ALONE: Settings = { epochs: 8, rate: 0.04, dropout: 0.5, minSites: 3 };
const TOGETHER: Settings = { epochs: 8, rate: 0.04, dropout: 0.3, minSites: 4 };

const examplesOf = ({ allowed, weight, site }: Sample, inputs: Input[]): Example[] =>
  inputs.flatMap((input, i) => {
    const types = allowed[i]?.map((type) => CLASSES.indexOf(type));
    if (!types?.length) return [];
    return {
      keys: new Int32Array([...input.keys()]),
      strengths: new Float32Array([...input.values()]),
      allowed: types,
      weight,
      site,
    };
  });

export function train(samples: Sample[]): Weights {
  const lone = samples.map((sample) => examplesOf(sample, sample.fields.map(inputAlone)));
  // The second pass must learn from guesses as fallible as those it will meet, so each is made without its own site.
  const examples = [...new Set(samples.map(({ part }) => part))].flatMap((part) => {
    const alone = unpack(fit(lone.filter((_, i) => samples[i]?.part !== part).flat(), ALONE), CLASSES.length);
    return samples
      .filter((sample) => sample.part === part)
      .flatMap((sample) => examplesOf(sample, inputsTogether(sample.fields, sample.fields.map(inputAlone).map(alone))));
  });
  return { alone: fit(lone.flat(), ALONE), together: fit(examples, TOGETHER) };
}
