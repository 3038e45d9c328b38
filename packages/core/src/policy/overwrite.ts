import { keywords, sharedKeywords } from '../text.ts';
import type { Field } from './fields.ts';

const OVERWRITE = /\b(overwrit\w+|überschreib\w+|(replace|clear|change) (all|every\w*|what\w*|any\w*|the existing))\b/i;
const CHANGE =
  /(?<!\p{L})(chang|replac|updat|edit|correct|fix|renam|rewrit|clear|empty|delet|remov|switch|translat|set\b|make\b|instead|änder|ersetz|modifi|remplac|cambi|reemplaz)/iu;
const FORBIDS = /\b(not|never|without|don['’]t) (\w+ )?(overwrit|chang|replac|touch)/i;

/**
 * Whether a field's present text may give way to `text`. The task asks for that if it says to overwrite, or if it
 * speaks of a change and names the field, its present text or the new one. If it only supplies the new text, as for a
 * draft with a default title, the user decides. A search box and a quantity hold nothing that anyone would miss.
 */
export function decideOverwrite(
  task: string,
  { type, control: field }: Field,
  text: string,
): 'allow' | 'ask' | 'refuse' {
  if (type === 'x-search') return 'allow';
  if (FORBIDS.test(task)) return 'refuse';
  const present = field.value?.text ?? '';
  if (OVERWRITE.test(task) || (/^[01]$/.test(present) && /^\d+$/.test(text))) return 'allow';
  const quotes = (part: string) => part.length > 1 && task.toLowerCase().includes(part.toLowerCase());
  const named = quotes(text) || quotes(present) || sharedKeywords(keywords(task), field.name.text) > 0;
  return CHANGE.test(task) && named ? 'allow' : quotes(text) ? 'ask' : 'refuse';
}
