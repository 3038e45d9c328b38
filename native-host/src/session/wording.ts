// What a Session says about actions. A model reads this to decide what to try next.
import type { PageAction } from '@standin/core/actions';
import { fromCaller } from '@standin/core/mask/escape';
import type { MaskedControl } from '@standin/core/mask/page';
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

export function titleOf(action: PageAction, shown: (index: number) => MaskedControl | undefined): Masked {
  const named = (index = 0) => {
    const { name, row } = shown(index) ?? {};
    return name === undefined
      ? masked`the page`
      : joinMasked([(name || !row) && masked`"${oneLine(name, 60)}"`, row && masked`"${row}"`], ' of ');
  };
  const target = named('target' in action ? action.target : 0);
  switch (action.action) {
    case 'click':
      return action.double ? masked`Double-click ${target}` : masked`Click ${target}`;
    case 'check':
      return action.checked ? masked`Tick ${target}` : masked`Untick ${target}`;
    case 'slide':
      return masked`Slide ${target} to ${action.value}`;
    case 'drag':
      return masked`Drag ${target} onto ${named(action.onto)}`;
    case 'wait_for':
      return action.gone ? masked`Wait until ${quoted(action.text)} is gone` : masked`Wait for ${quoted(action.text)}`;
    case 'find':
      return masked`Find ${quoted(action.text)}`;
    case 'back':
      return masked`Go back`;
    case 'ask_user':
      return masked`Ask ${quoted(action.question)}`;
    case 'hand_off':
      return masked`Hand over: ${quoted(action.reason)}`;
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
      return action.times
        ? masked`Press ${literal(action.key)} ${action.times} times in ${target}`
        : masked`Press ${literal(action.key)} in ${target}`;
    case 'scroll':
      return masked`Scroll ${literal(action.direction)}`;
    case 'wait':
      return masked`Wait ${action.ms} ms`;
    case 'navigate':
      return masked`Go to ${quoted(action.path)}`;
  }
}
