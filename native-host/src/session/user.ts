// Turning to the user in the middle of a task.
import type { ActionNamed } from '@standin/core/actions';
import { masked, type Raw } from '@standin/core/text';
import type { Result } from './courier.ts';
import type { Link } from './link.ts';
import { Refusal } from './refusal.ts';

/** The answer goes to the model, and no detector knows a password when it sees one. */
const SECRET =
  /\b(pass(word|phrase|code|wort)|pin|cv[vc]|otp|2fa|(security|verification|one.time|recovery|sms|login|authenticat\w+) (code|key)|card number)s?\b/i;

const siteOf = ({ travel: { here } }: Link) => ({ top: here, frame: here });

export async function askUser(link: Link, { question }: ActionNamed<'ask_user'>): Promise<Result> {
  if (SECRET.test(question))
    throw new Refusal(masked`Refused: never ask for a secret. Use hand_off, and the user will type it in the page.`);
  const { consent, masker } = link.parts;
  const { text = '' as Raw } = await consent.require({
    kind: 'ask',
    site: siteOf(link),
    text: masker.reveal(question),
  });
  link.words = `${link.words}\n${text}` as Raw;
  return { ok: true, text: await link.guard(masked`The user says: ${masker.maskTask(text)}`), navigated: false };
}

export async function handOff(link: Link, { reason }: ActionNamed<'hand_off'>): Promise<Result> {
  const { addon, tab, consent, masker } = link.parts;
  await link.call(() => addon.handOff({ tab }));
  await consent.require({ kind: 'hand_off', site: siteOf(link), text: masker.reveal(reason) });
  link.travel.yield();
  return { ok: true, text: masked`The user has done their part.`, navigated: true };
}
