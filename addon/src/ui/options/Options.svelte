<script lang="ts">
  import { status } from '../host.svelte.ts';
  import Brand from '../parts/Brand.svelte';
  import Ready from '../parts/Ready.svelte';
  import ModelForm from './ModelForm.svelte';
  import NewVault from './NewVault.svelte';
  import VaultContents from './VaultContents.svelte';
</script>

<main class="sheet stack">
  <header class="stack">
    <Brand size={36} />
    <p class="quiet">A browser agent that works for you without learning who you are.</p>
  </header>
  <Ready>
    {#if status.vault?.state === 'missing'}<NewVault keyring={status.vault.keyring} />{:else}<VaultContents />{/if}
    <ModelForm />
  </Ready>
</main>

<style>
  header {
    gap: 6px;
  }
</style>
