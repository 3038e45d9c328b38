<script lang="ts">
  import { Failure } from '@standin/core/failure';
  import { Attempt, host, status } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';

  let { keyring }: { keyring: boolean } = $props();

  const attempt = new Attempt();
  let passphrase = $state('');
  let again = $state('');
  let recoveryKey = $state('');
  let kept = $state(false);

  async function create() {
    if (passphrase !== again) throw new Failure('bad_input', 'The two passphrases differ. Type them again.');
    ({ recoveryKey } = await host.createVault({ passphrase: keyring ? undefined : passphrase }));
  }
</script>

{#if recoveryKey}
  <section class="card stack">
    <h2>Keep your recovery key</h2>
    <p class="quiet">
      It opens the vault if you lose the {keyring ? 'keyring' : 'passphrase'}. It is shown this once, and nobody can
      send it to you again.
    </p>
    <div class="row">
      <output class="grow" aria-label="Recovery key"><code>{recoveryKey}</code></output>
      <button onclick={() => navigator.clipboard.writeText(recoveryKey)}>Copy</button>
    </div>
    <label class="row"><input type="checkbox" bind:checked={kept} /> I have put it somewhere safe</label>
    <div><button class="primary" disabled={!kept} onclick={status.refresh}>Continue</button></div>
  </section>
{:else}
  <form class="card stack" onsubmit={attempt.submit(create)}>
    <h2>Make your vault</h2>
    <p class="quiet">
      Your details are kept encrypted on this computer, outside the browser.
      {keyring
        ? "The key goes into your system's keyring."
        : 'This system has no keyring, so the key is kept behind a passphrase.'}
    </p>
    {#if !keyring}
      <div class="columns">
        <label class="field">
          Passphrase <input
            type="password"
            autocomplete="new-password"
            required
            minlength="8"
            bind:value={passphrase}
          />
        </label>
        <label class="field">
          The same again <input type="password" autocomplete="new-password" required bind:value={again} />
        </label>
      </div>
    {/if}
    <Notice message={attempt.problem?.message} />
    <div>
      <button class="primary" disabled={attempt.busy}>{attempt.busy ? 'Making the vault…' : 'Make the vault'}</button>
    </div>
  </form>
{/if}
