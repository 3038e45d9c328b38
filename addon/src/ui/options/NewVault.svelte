<script lang="ts">
  import { Attempt, host } from '../host.svelte.ts';
  import NewPassphrase from '../parts/NewPassphrase.svelte';
  import Notice from '../parts/Notice.svelte';
  import Restore from './Restore.svelte';

  let { keyring, onMade }: { keyring: boolean; onMade: (recoveryKey: string) => void } = $props();

  const attempt = new Attempt();
  let passphrase = $state('');

  const create = async () => onMade((await host.createVault({ passphrase: passphrase || undefined })).recoveryKey);
</script>

<form class="card stack" onsubmit={attempt.submit(create)}>
  <h2>Make your vault</h2>
  <p class="quiet">
    Your details are kept encrypted on this computer, outside the browser.
    {keyring
      ? "The key goes into your system's keyring."
      : 'This system has no keyring, so the key is kept behind a passphrase.'}
  </p>
  {#if !keyring}<NewPassphrase label="Passphrase" bind:value={passphrase} />{/if}
  <Notice message={attempt.problem?.message} />
  <div>
    <button class="primary" disabled={attempt.busy}>{attempt.busy ? 'Making the vault…' : 'Make the vault'}</button>
  </div>
</form>
<Restore about="Have you used Standin before? A backup brings your vault back, with the same recovery key." />
