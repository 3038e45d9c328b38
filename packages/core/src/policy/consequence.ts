import type { Key } from '../actions.ts';
import { takesText, type Control } from '../page.ts';
import { kindOf } from './fields.ts';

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

function ofSubmit(
  button: Control | undefined,
  form: readonly Control[],
  method: string | undefined,
): string | undefined {
  const fields = form.filter(takesText);
  const kinds = fields.map(kindOf);
  if (fields.some((field, i) => kinds[i] === 'card' && (field.value?.text || field.sealed)))
    return 'The form holds card details.';
  if (method === 'get' || (kinds.length > 0 && kinds.every((kind) => kind === 'search'))) return undefined;
  const isLogin = kinds.filter((kind) => kind === 'password').length === 1 && kinds.length <= 2;
  if (isLogin || (button && NEXT_STEP.test(button.name.text))) return undefined;
  return 'It sends a form to the site.';
}

function ofClick(control: Control, form: readonly Control[]): string | undefined {
  if (takesText(control) || control.role === 'select' || control.role === 'tab') return undefined;
  // The label and the visible text may differ, and either can give the control away.
  const names = [control.name.text, control.value?.text ?? ''];
  const toggles = control.role === 'checkbox' || control.role === 'radio';
  const verbs = toggles ? [] : control.navigates ? GRAVE_VERBS : [...GRAVE_VERBS, ...VERBS];
  const verb = verbs.find(([pattern]) => names.some((name) => pattern.test(name)));
  if (verb) return verb[1];
  const scripted = control.role === 'button' && (SUBMIT.test(control.name.text) || NEXT_STEP.test(control.name.text));
  return control.submits || scripted ? ofSubmit(control, form, control.form?.method) : undefined;
}

/**
 * Why a click or a key press must wait for approval, or undefined if it need not.
 * `form` holds the controls of the same form.
 */
export function consequenceOf(how: 'click' | Key, control: Control, form: readonly Control[]): string | undefined {
  if (how === 'Backspace' && !takesText(control)) return 'It may delete or cancel something.';
  if (how === 'click' || how === 'Space') return ofClick(control, form);
  if (how !== 'Enter') return undefined;
  if (!control.hints) return ofClick(control, form);
  const button = form.find((other) => other.submits);
  if (button) return ofClick(button, form);
  return kindOf(control) === 'search'
    ? undefined
    : ofSubmit(undefined, control.form ? form : [control], control.form?.method);
}

/** An address can do what a link with the same verb does. */
export function consequenceOfPath(path: string): string | undefined {
  const parts = path.split(/[/?&=#.]/).map((part) => part.replace(/[-_]/g, ' '));
  return GRAVE_VERBS.find(([pattern]) => parts.some((part) => pattern.test(part)))?.[1];
}
