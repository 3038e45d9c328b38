<script lang="ts">
  import { Attempt, host, status } from '../host.svelte.ts';
  import Notice from './Notice.svelte';

  const attempt = new Attempt();
  let secret = $state('');

  async function unlock() {
    await host.unlockVault({ secret });
    await status.refresh();
  }
</script>

<form class="card stack" onsubmit={attempt.submit(unlock)}>
  <h2>The vault is locked</h2>
  <p class="quiet">Standin must know your details to keep them from the model. Unlock the vault to go on.</p>
  <label class="field">
    Passphrase or recovery key
    <input
      type="password"
      autocomplete="current-password"
      required
      bind:value={secret}
      {@attach (input) => input.focus()}
    />
  </label>
  <Notice message={attempt.problem?.message} />
  <div><button class="primary" disabled={attempt.busy}>{attempt.busy ? 'Unlocking…' : 'Unlock'}</button></div>
</form>
