import type { VaultContents } from '@standin/core/protocol/vault';
import { host } from '../host.svelte.ts';

/** What the vault holds, without its secrets. */
class Contents {
  current = $state.raw<VaultContents>();
  #life = 0;

  reload = async (): Promise<void> => {
    const life = this.#life;
    const answer = await host.readVault();
    if (life === this.#life) this.current = answer;
  };

  /** An answer that is still on its way is dropped too. */
  forget = (): void => {
    this.#life++;
    this.current = undefined;
  };

  tokenOf(owner: string | undefined, key: string | undefined, label?: string): string | undefined {
    return this.current?.tokens.find(
      (each) => each.owner === owner && each.key === key && (key !== 'custom' || each.label === label),
    )?.token;
  }
}

export const contents = new Contents();
