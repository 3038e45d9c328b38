<script lang="ts" module>
  import type { Arrival } from '@standin/core/protocol/vault';

  /** Restoring may make the vault, and then the page that reports on it is not the one that asked. */
  let result = $state.raw<Arrival[]>();
</script>

<script lang="ts">
  import { tally } from '@standin/core/arrivals';
  import { isFailure } from '@standin/core/failure';
  import { onDestroy } from 'svelte';
  import { Attempt, host, status } from '../host.svelte.ts';
  import NewPassphrase from '../parts/NewPassphrase.svelte';
  import Notice from '../parts/Notice.svelte';
  import Arrivals from './Arrivals.svelte';
  import FilePicker from './FilePicker.svelte';
  import { base64Of } from './transfer.ts';

  let { about }: { about: string } = $props();

  const attempt = new Attempt();
  let chosen = $state.raw<{ name: string; file: string }>();
  /** The vault's own backups open without asking. */
  let needsSecret = $state(false);
  let secret = $state('');
  let passphrase = $state('');

  const needsPassphrase = $derived(
    status.vault?.state === 'missing' && !status.vault.keyring && /^\s*AGE-SECRET-KEY-/i.test(secret),
  );

  async function open(file: File) {
    [chosen, result, needsSecret] = [undefined, undefined, status.vault?.state === 'missing'];
    chosen = { name: file.name, file: await base64Of(file, 'backupOnPage') };
  }

  async function restore() {
    try {
      const secrets = { secret: secret || undefined, passphrase: needsPassphrase ? passphrase : undefined };
      result = await host.restoreVault({ file: chosen?.file ?? '', ...secrets });
    } catch (error) {
      needsSecret ||= isFailure(error, 'wrong_passphrase');
      throw error;
    }
    [chosen, secret, passphrase] = [undefined, '', ''];
    location.hash = 'backup';
    await status.refresh();
  }

  onDestroy(() => status.vault?.state === 'locked' && (result = undefined));
</script>

<form class="card stack" aria-label="Restore" onsubmit={attempt.submit(restore)}>
  <h3>Restore</h3>
  <p class="quiet">{about}</p>
  <FilePicker
    label="Choose a backup…"
    accept=".age"
    chosen={chosen?.name}
    onPick={(file) => attempt.run(() => open(file))}
  />
  {#if chosen && needsSecret}
    <label class="field">
      The backup's passphrase or recovery key
      <input
        name="secret"
        type="password"
        autocomplete="off"
        required
        bind:value={secret}
        {@attach (input) => input.focus()}
      />
    </label>
    {#if needsPassphrase}<NewPassphrase bind:value={passphrase} />{/if}
  {/if}
  <Notice message={attempt.problem?.message} />
  {#if chosen}
    <div><button class="primary" disabled={attempt.busy}>{attempt.busy ? 'Restoring…' : 'Restore'}</button></div>
  {:else if result}
    <Notice tone="plain" message="Restored: {tally(result, true)}" />
    <Arrivals arrivals={result} />
  {/if}
</form>
