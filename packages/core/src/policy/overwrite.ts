import type { Control } from '../page.ts';
import { keywords, sharedKeywords } from '../text.ts';
import { kindOf } from './fields.ts';

const OVERWRITE = /\b(overwrit\w+|überschreib\w+|(replace|clear|change) (all|every\w*|what\w*|any\w*|the existing))\b/i;
const CHANGE =
  /(?<!\p{L})(chang|replac|updat|edit|correct|fix|renam|rewrit|clear|empty|delet|remov|switch|translat|set\b|make\b|instead|änder|ersetz|modifi|remplac|cambi|reemplaz)/iu;
const FORBIDS = /\b(not|never|without|don['’]t) (\w+ )?(overwrit|chang|replac|touch)/i;

/**
 * Whether the task asks for a field's present text to give way to `text`. It does if it says to overwrite, or if it
 * speaks of a change and names the field, its present text or the new one. A search box and a quantity hold nothing
 * that anyone would miss.
 */
export function taskAsksToOverwrite(task: string, field: Control, text: string): boolean {
  if (kindOf(field) === 'search') return true;
  if (FORBIDS.test(task)) return false;
  if (OVERWRITE.test(task)) return true;
  const wanted = keywords(task);
  const present = field.value?.text ?? '';
  if (/^[01]$/.test(present) && /^\d+$/.test(text)) return true;
  const quoted = [text, present].some((part) => part && task.toLowerCase().includes(part.toLowerCase()));
  return CHANGE.test(task) && (quoted || sharedKeywords(wanted, field.name.text) > 0);
}
