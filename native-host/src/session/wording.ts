// What a Session says about actions. A model reads this to decide what to try next.
import type { PageAction } from '@standin/core/actions';
import { fromCaller } from '@standin/core/mask/escape';
import type { Refused } from '@standin/core/policy/release';
import type { Outcome } from '@standin/core/protocol/content';
import { joinMasked, literal, masked, type Masked } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';

export const OUTCOMES: Record<Outcome | Refused | 'unapproved' | 'spoilt', Masked> = {
  done: masked`Done.`,
  stale: masked`Refused: that control is gone or has changed. Choose from the page as it is now.`,
  hidden: masked`Refused: that control cannot be seen.`,
  covered: masked`Refused: something covers that control. Close the dialog or banner first.`,
  disabled: masked`Refused: that control is disabled or read-only.`,
  edited: masked`Refused: someone has just typed in that field, so it was left alone.`,
  rejected: masked`The field did not take that value whole. Check its format and length.`,
  unlisted: masked`The list has no such option.`,
  spoilt: masked`The page emptied or rewrote it twice. Check it.`,
  unapproved: masked`Not approved for that site.`,
  wrong_site: masked`Refused: that login was saved for another site.`,
  wrong_field: masked`Refused: that field is not meant for that value.`,
  insecure: masked`Refused: passwords and cards go only to pages served over https.`,
  in_address: masked`Refused: that form would put the value in the page's address.`,
  unmoved: masked`The page cannot scroll further that way.`,
};

export const countOf = (fields: number): Masked => (fields === 1 ? masked`1 field` : masked`${fields} fields`);

const quoted = (text: string) => masked`"${oneLine(fromCaller(text), 200)}"`;

/** `name` is that of the target, if the action has one. */
export function titleOf(action: PageAction, name: Masked | undefined): Masked {
  const target = name === undefined ? masked`the page` : masked`"${oneLine(name, 60)}"`;
  switch (action.action) {
    case 'click':
      return masked`Click ${target}`;
    case 'hover':
      return masked`Hover over ${target}`;
    case 'type':
      return masked`Type ${quoted(action.text)} into ${target}`;
    case 'select':
      return masked`Choose ${quoted(action.option)} in ${target}`;
    case 'upload':
      return masked`Attach ${quoted(action.file)} to ${target}`;
    case 'fill':
      return joinMasked(
        [
          masked`Fill in`,
          action.section ? quoted(action.section) : masked`the form`,
          Boolean(action.profile) && masked`from ${quoted(action.profile ?? '')}`,
        ],
        ' ',
      );
    case 'press_key':
      return masked`Press ${literal(action.key)} in ${target}`;
    case 'scroll':
      return masked`Scroll ${literal(action.direction)}`;
    case 'wait':
      return masked`Wait ${action.ms} ms`;
    case 'navigate':
      return masked`Go to ${quoted(action.path)}`;
  }
}
