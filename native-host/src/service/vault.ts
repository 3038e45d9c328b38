import { isSameSite } from '@standin/core/policy/release';
import type { Handlers } from '@standin/core/protocol/rpc';
import type { vaultApi } from '@standin/core/protocol/vault';
import { removeProfile, saveProfile } from '../store/profiles.ts';
import type { Host } from './context.ts';

export function vaultHandlers({ vault }: Pick<Host, 'vault'>): Handlers<typeof vaultApi> {
  return {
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
