import { topicAt } from '../labels.ts';
import { Trait } from '../words/traits.ts';
import type { Scene } from './scene.ts';
import { CLEAR_TITLES, GREETINGS, INTRODUCTIONS, TITLES } from './vocabulary.ts';

/** Unlike a line that merely comes before, this cue is sure to be about the text. */
const AUTOCOMPLETE = /(?:given|family|additional|cc)-name/;
const END_OF_LABEL = /^(?:is|was|s|as|attn|named|\w*name)$/;

/** Evidence from a title, a greeting or a label, which say outright that a name comes next. */
export function fromIntroduction(scene: Scene, cue: string): number {
  const { tokens, first, previous, head, next } = scene;
  if (TITLES.has(previous.key) && /^\.? ?$/.test(head.gap) && previous.text !== 'MS') {
    if (head.shape === 'lower' && !CLEAR_TITLES.has(previous.key)) return 0;
    // After a number, "ms" is a unit and "Dr" a street.
    return CLEAR_TITLES.has(previous.key) && tokens.at(first - 2).shape !== 'number' ? 7 : 3;
  }
  const endsPhrase = next.gap !== ' ' || next.shape === 'edge' || next.isFunctionWord;
  if (!endsPhrase) return 0;
  const greeted =
    GREETINGS.has(previous.key) || previous.key === 'im' || INTRODUCTIONS.has(tokens.phrase(first - 2, first - 1));
  if (greeted && /^[,!]?\s{1,3}$/.test(head.gap)) return 3;
  const inMidSentence = first > 0 && head.gap === ' ' && !END_OF_LABEL.test(previous.key);
  return inMidSentence ? 0 : fromLabel(scene, cue);
}

function fromLabel({ tokens, first, head, single, evidence }: Scene, cue: string): number {
  switch (topicAt(tokens.text, head.start, cue)) {
    case 'name':
      if (first > 0 || AUTOCOMPLETE.test(cue)) return 5;
      // On an empty form, what follows one label is the next label.
      if (single && topicAt('', 0, head.text)) return 0;
      return evidence > 0 || head.has(Trait.given | Trait.family) ? 4 : 0;
    case 'party':
      if (head.has(Trait.place) && !head.has(Trait.given)) return 0;
      return single || head.has(Trait.english) ? 2.5 : 3.5;
    default:
      return 0;
  }
}
