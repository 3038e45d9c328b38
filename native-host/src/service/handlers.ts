import { Failure } from '@standin/core/failure';
import { maskPixels } from '@standin/core/mask/page';
import { isSameSite } from '@standin/core/policy/release';
import type { hostApi } from '@standin/core/protocol/host';
import { VERSION } from '@standin/core/protocol/names';
import type { Handlers } from '@standin/core/protocol/rpc';
import type { Raw } from '@standin/core/text';
import { traitsOf } from '../agent/traits.ts';
import { Session } from '../session/session.ts';
import { removeProfile, saveProfile } from '../store/profiles.ts';
import { readSettings } from '../store/settings.ts';
import { journalFor, maskerFor, sessionPartsFor, sightingOf, type Host } from './context.ts';
import { modelSettings } from './model-settings.ts';
import type { Tasks } from './tasks.ts';

/** The host's API, the same for the add-on's pages and for the command line. */
export function createHandlers(host: Host, tasks: Tasks, focused: () => void): Handlers<typeof hostApi> {
  const { vault, addon, home } = host;
  return {
    ...modelSettings(host),
    focused,
    status: async () => ({ version: VERSION, vault: await vault.status(), task: tasks.latest?.state }),

    startTask: (request) => ({ id: tasks.start(request).state.id }),
    stopTask({ tab }) {
      if (tab === undefined || tab === tasks.latest?.tab) tasks.latest?.stop();
    },
    clearTask: () => tasks.clear(),
    answerApproval: ({ id, allow }) => tasks.latest?.answer(id, allow),

    getSighting({ index }) {
      const sighting = tasks.latest?.sighting(index);
      if (!sighting) throw new Failure('bad_input', 'That task is no longer kept. Reload this page to see the latest.');
      return sighting;
    },

    async preview(place) {
      const masker = maskerFor(await vault.readIfMade(), place.profile);
      const { viewBudget } = traitsOf((await readSettings(home)).model);
      const parts = await sessionPartsFor(host, place, {
        masker,
        journal: await journalFor(host),
        task: '' as Raw,
        ask: async () => false,
        signal: new AbortController().signal,
      });
      const sight = await Session.during(parts, (session) =>
        session.see({ budget: viewBudget, interactive: true, picture: true }),
      );
      return sightingOf(sight, masker);
    },

    async redact({ image, type, profile }) {
      const masker = maskerFor(await vault.readIfMade(), profile);
      const covers = maskPixels(await addon.readImage({ image }), masker, 'null');
      return addon.paintImage({ image, covers, type });
    },

    createVault: async ({ passphrase }) => ({ recoveryKey: await vault.create(passphrase) }),
    unlockVault: async ({ secret }) => void (await vault.unlock(secret)),
    async readVault() {
      const { profiles, grants, words } = await vault.read();
      return { profiles, grants, words };
    },
    saveProfile: (profile) => vault.update((data) => saveProfile(data, profile)),
    removeProfile: ({ id }) => vault.update((data) => removeProfile(data, id)),
    withdrawGrant: (site) =>
      vault.update((data) => void (data.grants = data.grants.filter((grant) => !isSameSite(grant.site, site)))),
    saveWords: (words) => vault.update((data) => void (data.words = words)),
  };
}
