import type { Outcome, Point } from '@standin/core/protocol/content';
import { aim, faceOf, isShownByLabel } from '../aim.ts';
import { ancestry, boxOf } from '../dom.ts';
import { declaredName, labelsOf } from '../names.ts';
import { isExiled, isFaint, isVeiled } from '../tricks.ts';

/** A field must show at least twice this many pixels each way. */
const MARGIN = 4;

const KEEP_EMPTY =
  /\b(leave|keep)\b.{0,20}\b(blank|empty)|(do not|don['’]t) (fill|complete)|if you are (a )?human|leer lassen|laisse[rz].{0,12}vide/i;

/** A trap for robots, which people are steered round. */
function isHoneypot(field: HTMLElement): boolean {
  const skipped =
    field.tabIndex < 0 && [...ancestry(field)].some((each) => each.getAttribute('aria-hidden') === 'true');
  return skipped || KEEP_EMPTY.test(`${declaredName(field)} ${field.getAttribute('placeholder')}`);
}

/** What is typed there would not show. A row of boxes for a code is often drawn over one such input. */
function swallowsText(field: HTMLElement): boolean {
  const { color, fontSize } = getComputedStyle(field);
  const isText = field.matches('textarea, input:not([role=combobox], [type=file], [autocomplete=one-time-code])');
  return isText && (/^rgba.*, 0\)$/.test(color) || parseFloat(fontSize) < 5);
}

/** Like `aim`, but for a field that is to get personal data: a person must plainly see it. */
export function aimInPlainSight(field: HTMLElement): Point | Outcome {
  const face = (isShownByLabel(field) && labelsOf(field).find((label) => label.checkVisibility())) || faceOf(field);
  const { width, height } = boxOf(face);
  if (
    Math.min(width, height) < 2 * MARGIN + 2 ||
    isFaint(face) ||
    isExiled(face) ||
    isHoneypot(field) ||
    swallowsText(field)
  )
    return 'hidden';
  const point = aim(field, MARGIN);
  return typeof point !== 'string' && isVeiled(face, point) ? 'covered' : point;
}
