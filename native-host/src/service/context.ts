import { Masker } from '@standin/core/mask/masker';
import type { Place, Sighting } from '@standin/core/protocol/task';
import type { Raw } from '@standin/core/text';
import { Consent, type Ask } from '../session/consent.ts';
import type { Addon, SessionParts } from '../session/link.ts';
import type { Sight } from '../session/eyes.ts';
import { Session } from '../session/session.ts';
import { Supply } from '../session/supply.ts';
import { openJournal, type Journal } from '../store/journal.ts';
import { openLedger, type Ledger } from '../store/ledger.ts';
import { chooseProfile } from '../store/profiles.ts';
import { emptyVault, type Vault, type VaultData } from '../store/vault.ts';

/** What one host process has to work with. */
export interface Host {
  home: string;
  vault: Vault;
  addon: Addon;
}

export function maskerFor(data: VaultData | undefined, profile: string | undefined): Masker {
  const known = data ?? emptyVault();
  return new Masker(known, chooseProfile(known, profile));
}

/** Before there is a vault there is no key to encrypt a journal with, so none is kept. */
export async function journalFor({ home, vault }: Host): Promise<Journal> {
  return (await vault.exists()) ? openJournal(home, await vault.identity()) : async () => {};
}

export async function sessionPartsFor(
  host: Host,
  place: Place & { use?: string[] },
  rest: Pick<SessionParts, 'masker' | 'journal' | 'task' | 'words' | 'signal'> & { ask: Ask },
): Promise<SessionParts> {
  const { home, vault, addon } = host;
  const { ask, ...parts } = rest;
  const consent = new Consent(vault, ask);
  const supply = new Supply(vault, parts.masker, consent, place.use);
  const ledger: Ledger = (await vault.exists()) ? openLedger(home, await vault.identity()) : async () => {};
  const tab = place.tab ?? (await addon.findTab({ url: place.url }));
  return { ...parts, tab, addon, consent, supply, ledger };
}

/** A Session for looking only: there is no task, and every question is answered with no. */
export async function glance<T>(
  host: Host,
  place: Place,
  look: (session: Session, masker: Masker) => Promise<T>,
): Promise<T> {
  const masker = maskerFor(await host.vault.readIfMade(), place.profile);
  const parts = await sessionPartsFor(host, place, {
    masker,
    journal: await journalFor(host),
    task: '' as Raw,
    ask: async () => ({ allow: false }),
    signal: new AbortController().signal,
  });
  return Session.during(parts, (session) => look(session, masker));
}

/** For the user's own screen: what was shown, and what each token in the text or the picture stands for. */
export const sightingOf = ({ text, picture }: Pick<Sight, 'text' | 'picture'>, masker: Masker): Sighting => ({
  text,
  picture: picture?.jpeg,
  legend: masker.legend([text, ...(picture?.labels ?? [])].join(' ')),
});
