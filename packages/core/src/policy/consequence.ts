import type { Key } from '../actions.ts';
import { formOf, takesText, type Control, type Page } from '../page.ts';
import { fieldsOf, type Field } from './fields.ts';

const starting = (verbs: string) => new RegExp(String.raw`(?:^|\band |& |, )[^\p{L}]*(?:${verbs})(?!\p{L})`, 'iu');

/** These also count on a link, where "Orders" or "Send feedback" only lead to another page. */
const GRAVE_VERBS: [RegExp, string][] = [
  [
    starting(
      'pay|buy now|purchase now|order now|book now|(?:place|confirm|complete|submit|finish) (?:my |your |the )?(?:order|purchase|payment|booking)|(?:jetzt )?(?:kaufen|bezahlen)|(?:zahlungs|kosten)pflichtig|payer|pagar',
    ),
    'It may pay or place an order.',
  ],
  [
    starting(
      String.raw`delete|remove|erase|destroy|discard|trash|move to (?:trash|bin)|unsubscribe|deactivate|revoke|(?:cancel|close) (?:my |your |the |this )?(?:order|booking|subscription|account|plan)|(?:\p{L}+ )?löschen|entfernen|supprimer|eliminar|borrar`,
    ),
    'It may delete or cancel something.',
  ],
];

const VERBS: [RegExp, string][] = [
  [
    starting(
      'buy|purchase|order(?! (?:by|history|status|details))|book|reserve|donate|transfer|withdraw|subscribe|upgrade|bid|bestellen|commander|acheter|comprar',
    ),
    'It may pay or place an order.',
  ],
  [
    starting('send|post|publish|reply|share|invite|tweet|confirm|approve|merge|(?:ab)?senden|envoyer|enviar'),
    'It may send something in your name.',
  ],
];

const SUBMIT = starting('submit');
const NEXT_STEP = starting(
  'next|continue|proceed|back|previous|review|preview|check ?out|go$|go to|search|filter|sort|show|(?:add|update)(?: to)? (?:cart|basket|bag)|log ?in|sign ?in|weiter|suivant|continuer|siguiente|continuar|anmelden',
);

const holdsCard = ({ type, control }: Field) =>
  /^cc-(number|csc)$/.test(type) && Boolean(control.value?.text || control.sealed);

/** `form` holds the controls that would be sent. A card counts anywhere on the page, since it is often in frames. */
function ofSubmit(button: Control | undefined, form: readonly Control[], page: Page): string | undefined {
  const fields = fieldsOf(page);
  const typed = fields.filter(({ control }) => takesText(control) && form.includes(control));
  if (typed.length > 0 && typed.every(({ type }) => type === 'x-search')) return undefined;
  if (fields.some(holdsCard)) return 'The page holds card details.';
  if ((button ?? form[0])?.form?.method === 'get') return undefined;
  const secrets = typed.filter(({ type }) => type === 'current-password' || type === 'one-time-code');
  const isLogin =
    secrets.length > 0 && typed.length - secrets.length <= 1 && !typed.some(({ type }) => type === 'new-password');
  if (isLogin || (button && NEXT_STEP.test(button.name.text))) return undefined;
  return 'It sends a form to the site.';
}

function ofClick(control: Control, page: Page): string | undefined {
  if (takesText(control) || /^(select|tab|scrollbox)$/.test(control.role)) return undefined;
  // The label and the visible text may differ, and either can give the control away.
  const names = [control.name.text, control.value?.text ?? ''];
  const toggles = control.role === 'checkbox' || control.role === 'radio';
  const verbs = toggles ? [] : control.leadsTo ? GRAVE_VERBS : [...GRAVE_VERBS, ...VERBS];
  const verb = verbs.find(([pattern]) => names.some((name) => pattern.test(name)));
  if (verb) return verb[1];
  const scripted = control.role === 'button' && (SUBMIT.test(control.name.text) || NEXT_STEP.test(control.name.text));
  return control.submits || scripted ? ofSubmit(control, formOf(page, control), page) : undefined;
}

/** Why a click or a key press must wait for approval, or undefined if it need not. */
export function consequenceOf(how: 'click' | Key, control: Control, page: Page): string | undefined {
  if (how === 'Backspace' && !takesText(control)) return 'It may delete or cancel something.';
  if (how === 'click' || how === 'Space') return ofClick(control, page);
  if (how !== 'Enter') return undefined;
  if (!control.hints) return ofClick(control, page);
  const form = formOf(page, control);
  const button = form.find((other) => other.submits);
  return button ? ofClick(button, page) : ofSubmit(undefined, control.form ? form : [control], page);
}

/** An address can do what a link with the same verb does. */
export function consequenceOfPath(path: string): string | undefined {
  const parts = path.split(/[/?&=#.]/).map((part) => part.replace(/[-_]/g, ' '));
  return GRAVE_VERBS.find(([pattern]) => parts.some((part) => pattern.test(part)))?.[1];
}
