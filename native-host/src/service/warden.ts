import { isDeepStrictEqual } from 'node:util';
import type { Vault } from '../store/vault.ts';
import type { Tasks } from './tasks.ts';

const ROUND_MS = 500;

/**
 * Notices when the vault is written or locked, by whichever process, and locks it when it has been idle. It goes by
 * the clock and not by a timer, which would stand still while the computer sleeps.
 */
export class Warden {
  readonly watchers = new Set<() => void>();
  #seen: { open: boolean; closings: number; writtenAt?: number };
  #idleMs = 0;

  constructor(
    private readonly vault: Vault,
    private readonly tasks: Pick<Tasks, 'running' | 'forget'>,
  ) {
    this.#seen = { open: false, closings: vault.closings, writtenAt: vault.writtenAt() };
  }

  start(): void {
    // A vault that cannot be read tells whoever asks for it, and the rounds must go on.
    setInterval(() => void this.round().catch(() => undefined), ROUND_MS).unref();
  }

  async round(): Promise<void> {
    const { vault, tasks } = this;
    if (tasks.running) vault.usedAt = Date.now();
    const idle = this.#idleMs && Date.now() - vault.usedAt >= this.#idleMs;
    if (idle && vault.isOpen() && (await vault.hasPassphrase())) vault.forget();

    const [before, now] = [
      this.#seen,
      { open: vault.isOpen(), closings: vault.closings, writtenAt: vault.writtenAt() },
    ];
    if (isDeepStrictEqual(now, before)) return;
    this.#seen = now;
    if (now.closings !== before.closings) await tasks.forget();
    for (const watcher of this.watchers) watcher();
    this.#idleMs = now.open ? (await vault.read()).lockAfter * 60_000 : 0;
  }
}
