import { Failure } from '@standin/core/failure';
import { maskPixels } from '@standin/core/mask/page';
import type { hostApi } from '@standin/core/protocol/host';
import { VERSION } from '@standin/core/protocol/names';
import type { Handlers } from '@standin/core/protocol/rpc';
import { traitsOf } from '../agent/traits.ts';
import { readSettings } from '../store/settings.ts';
import { glance, maskerFor, sightingOf, type Host } from './context.ts';
import { modelSettings } from './model-settings.ts';
import { recipeHandlers } from './recipes.ts';
import type { Tasks } from './tasks.ts';
import { vaultHandlers } from './vault.ts';

/** The host's API, the same for the add-on's pages and for the command line. */
export function createHandlers(host: Host, tasks: Tasks, focused: () => void): Handlers<typeof hostApi> {
  const { vault, addon, home } = host;
  return {
    ...modelSettings(host),
    ...vaultHandlers(host),
    ...recipeHandlers(host),
    focused,
    status: async () => ({ version: VERSION, vault: await vault.status(), task: tasks.latest?.state }),

    startTask: (request) => ({ id: tasks.start(request).state.id }),
    stopTask({ tab }) {
      if (tab === undefined || tab === tasks.latest?.state.tab) tasks.latest?.stop();
    },
    clearTask: () => tasks.clear(),
    answerApproval: ({ id, ...answer }) => tasks.latest?.answer(id, answer),

    getSighting({ index }) {
      const sighting = tasks.latest?.sighting(index);
      if (!sighting) throw new Failure('bad_input', 'That task is no longer kept. Reload this page to see the latest.');
      return sighting;
    },

    async preview(place) {
      const { viewBudget } = traitsOf((await readSettings(home)).model);
      return glance(host, place, async (session, masker) =>
        sightingOf(await session.see({ budget: viewBudget, interactive: true, picture: true }), masker),
      );
    },

    recognise: (place) => glance(host, place, (session) => session.fields()),

    async redact({ image, type, profile }) {
      const masker = maskerFor(await vault.readIfMade(), profile);
      const covers = maskPixels(await addon.readImage({ image }), masker, 'null');
      return addon.paintImage({ image, covers, type });
    },
  };
}
