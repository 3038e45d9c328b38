<script lang="ts">
  import { Attempt, host, status } from '../host.svelte.ts';
  import NewPassphrase from '../parts/NewPassphrase.svelte';
  import Notice from '../parts/Notice.svelte';
  import { contents } from './contents.svelte.ts';

  let { lockAfter }: { lockAfter: number } = $props();

  const [timing, changing] = [new Attempt(), new Attempt()];
  let secret = $state('');
  let passphrase = $state('');

  const choices = $derived([...new Set([0, 5, 15, 60, 240, lockAfter])].sort((a, b) => a - b));
  const inWords = (minutes: number) => (minutes % 60 ? `${minutes} min` : `${minutes / 60} h`);

  async function setLockAfter(minutes: number) {
    await host.setLockAfter({ minutes });
    await contents.reload();
    return 'Saved.';
  }

  async function change(next: string | undefined) {
    await host.setPassphrase({ secret: secret || undefined, passphrase: next });
    secret = passphrase = '';
    await status.refresh();
    return next ? 'The new passphrase is set.' : 'The key is in the system keyring.';
  }
</script>

{#if status.lockable}
  <div class="card stack">
    <div class="columns">
      <label class="field">
        Lock by itself
        <select
          name="lockAfter"
          value={lockAfter}
          onchange={({ currentTarget }) => timing.run(() => setLockAfter(Number(currentTarget.value)))}
        >
          {#each choices as minutes (minutes)}
            <option value={minutes}>
              {minutes ? `After ${inWords(minutes)} without use` : 'When the browser closes'}
            </option>
          {/each}
        </select>
      </label>
      <span class="quiet saved" role="status">{timing.note}</span>
    </div>
    <p class="quiet">A running task holds this off. "Lock now" does not wait: it stops the task, in every browser.</p>
    <Notice message={timing.problem?.message} />
  </div>
{/if}

<form class="card stack" aria-label="Passphrase" onsubmit={changing.submit(() => change(passphrase))}>
  {#if status.lockable}
    <h3>Change the passphrase</h3>
    <p class="quiet">
      The recovery key stays as it is, and an earlier backup keeps the passphrase that it was made with.
    </p>
    <label class="field">
      Present passphrase or recovery key
      <input name="secret" type="password" autocomplete="current-password" required bind:value={secret} />
    </label>
  {:else}
    <h3>Set a passphrase</h3>
    <p class="quiet">
      The system keyring opens this vault whenever you are signed in, so a lock would not hold. A passphrase takes the
      key out of the keyring, and then you can lock the vault by hand or after idle time.
    </p>
  {/if}
  <NewPassphrase bind:value={passphrase} />
  <Notice message={changing.problem?.message} />
  <div class="row wrap">
    <button class="primary" disabled={changing.busy}>Set the passphrase</button>
    <span class="grow quiet" role="status">{changing.busy ? 'Working…' : changing.note}</span>
    {#if status.lockable}
      <button type="button" class="link" disabled={changing.busy} onclick={() => changing.run(() => change(undefined))}>
        Use the system keyring instead
      </button>
    {/if}
  </div>
</form>

<style>
  .columns {
    grid-template-columns: minmax(0, 260px) auto;
  }
  .saved {
    align-self: end;
    padding-bottom: 8px;
  }
</style>
