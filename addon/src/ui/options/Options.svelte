<script lang="ts">
  import { host, status } from '../host.svelte.ts';
  import Brand from '../parts/Brand.svelte';
  import Ready from '../parts/Ready.svelte';
  import ModelForm from './ModelForm.svelte';
  import Navigation from './Navigation.svelte';
  import NewVault from './NewVault.svelte';
  import Page from './Page.svelte';
  import { route } from './pages.svelte.ts';
  import Recipes from './Recipes.svelte';
  import RecoveryKey from './RecoveryKey.svelte';
  import VaultPages from './VaultPages.svelte';

  const SIGN_OF_LIFE_MS = 10_000;

  /** Kept here, since the form that made the vault goes as soon as there is one. */
  let recoveryKey = $state('');
  let lastSign = 0;

  /** Typing is use, so the idle lock does not take a half-written form away. */
  function showLife() {
    if (Date.now() - lastSign < SIGN_OF_LIFE_MS) return;
    lastSign = Date.now();
    host.status().catch(() => undefined);
  }

  const usable = $derived(!recoveryKey && !status.problem && /open|missing/.test(status.vault?.state ?? ''));
</script>

<svelte:document oninput={showLife} onclick={showLife} />

<div class={['frame', { usable }]}>
  <header class="stack">
    <Brand size={30} />
    {#if usable}<Navigation />{/if}
  </header>
  <main class="stack">
    {#if recoveryKey}
      <RecoveryKey {recoveryKey} onKept={() => status.refresh().then(() => (recoveryKey = ''))} />
    {:else}
      <Ready>
        {#if status.vault?.state === 'missing'}
          <div class="stack" hidden={route.page === 'model' || route.page === 'recipes'}>
            <NewVault keyring={status.vault.keyring} onMade={(key) => (recoveryKey = key)} />
          </div>
        {:else}
          <VaultPages />
        {/if}
        <Page name="recipes"><Recipes /></Page>
        <Page name="model"><ModelForm /></Page>
      </Ready>
    {/if}
  </main>
</div>

<style>
  .frame {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px 36px;
    align-items: start;
    max-width: 700px;
    margin: 0 auto;
    padding: 32px 20px 60px;
  }
  header {
    gap: 20px;
  }
  main :global(.card) {
    padding: 20px;
  }
  :global(html:has(.options)) {
    scrollbar-gutter: stable;
  }
  @media (min-width: 760px) {
    .usable {
      grid-template-columns: 170px minmax(0, 1fr);
      max-width: 1020px;
    }
  }
  @media (min-width: 760px) and (min-height: 720px) {
    .usable header {
      position: sticky;
      top: 32px;
    }
  }
</style>
