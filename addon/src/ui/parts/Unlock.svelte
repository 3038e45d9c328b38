<script lang="ts">
  import { Attempt, host, status } from '../host.svelte.ts';
  import NewPassphrase from './NewPassphrase.svelte';
  import Notice from './Notice.svelte';

  const attempt = new Attempt();
  let recovering = $state(false);
  let secret = $state('');
  let passphrase = $state('');

  async function unlock() {
    await (recovering ? host.setPassphrase({ secret, passphrase }) : host.unlockVault({ secret }));
    await status.refresh();
  }

  function turn() {
    [recovering, secret, attempt.problem] = [!recovering, '', undefined];
  }
</script>

<form class="card stack" onsubmit={attempt.submit(unlock)}>
  <h2>{recovering ? 'Recover the vault' : 'The vault is locked'}</h2>
  <p class="quiet">
    {recovering
      ? 'Give the recovery key that you were shown when you made the vault. It starts with AGE-SECRET-KEY-1.'
      : 'Standin must know your details to keep them from the model. Unlock the vault to go on.'}
  </p>
  {#key recovering}
    <label class="field">
      {recovering ? 'Recovery key' : 'Passphrase or recovery key'}
      <input
        name="secret"
        type="password"
        autocomplete="current-password"
        required
        bind:value={secret}
        {@attach (input) => input.focus()}
      />
    </label>
  {/key}
  {#if recovering}<NewPassphrase bind:value={passphrase} />{/if}
  <Notice message={attempt.problem?.message} />
  <div class="row">
    <button class="primary" disabled={attempt.busy}>
      {attempt.busy ? 'Unlocking…' : recovering ? 'Set the passphrase' : 'Unlock'}
    </button>
    <span class="grow"></span>
    <button type="button" class="link" onclick={turn}>{recovering ? 'Back' : 'Forgot the passphrase?'}</button>
  </div>
</form>
