import type { Masked } from '@standin/core/text';

/** An action that will not be done. The caller is told why and may try something else. */
export class Refusal extends Error {
  constructor(readonly reason: Masked) {
    super(reason);
  }
}
