import { VaultItem } from '@standin/core/items';
import { Profile, WordLists } from '@standin/core/profile';
import { Grant, IdleMinutes } from '@standin/core/protocol/vault';
import { z } from 'zod';

export const VaultData = z.looseObject({
  version: z.literal(1),
  profiles: z.array(Profile),
  items: z.array(VaultItem),
  grants: z.array(Grant),
  words: WordLists,
  /** By the origin of the server, so that a key is never sent to another. */
  apiKeys: z.record(z.string(), z.string()),
  /** Here and not in the settings, which can be changed while the vault is locked. */
  lockAfter: IdleMinutes.default(0),
});
export type VaultData = z.infer<typeof VaultData>;

export const emptyVault = (): VaultData => ({
  version: 1,
  profiles: [],
  items: [],
  grants: [],
  words: { always: [], never: [] },
  apiKeys: {},
  lockAfter: 0,
});
