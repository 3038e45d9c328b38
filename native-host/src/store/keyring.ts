export interface Keyring {
  /** Each of these rejects if the system has no keyring, or the user will not open it. */
  get(account: string): Promise<string | undefined>;
  set(account: string, secret: string): Promise<void>;
  remove(account: string): Promise<void>;
}

async function entry(account: string) {
  const { AsyncEntry } = await import('@napi-rs/keyring');
  // Left to itself, Linux would fall back to a kernel store that a reboot erases.
  return new AsyncEntry('standin', account, { linux: { store: 'secret-service' } });
}

export const systemKeyring: Keyring = {
  get: async (account) => (await (await entry(account)).getPassword()) ?? undefined,
  set: async (account, secret) => (await entry(account)).setPassword(secret),
  remove: async (account) => void (await (await entry(account)).deleteCredential()),
};
