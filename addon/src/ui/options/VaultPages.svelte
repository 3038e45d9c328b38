<script lang="ts">
  import { problemOf, type Problem } from '@standin/core/failure';
  import { onDestroy } from 'svelte';
  import { status } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import Backup from './Backup.svelte';
  import { contents } from './contents.svelte.ts';
  import Import from './Import.svelte';
  import Items from './Items.svelte';
  import Ledger from './Ledger.svelte';
  import Locking from './Locking.svelte';
  import Page from './Page.svelte';
  import Profiles from './Profiles.svelte';
  import Words from './Words.svelte';

  let problem = $state.raw<Problem>();

  // The status is fetched anew whenever the vault changes, here or anywhere else.
  $effect(() => {
    if (status.vault?.state !== 'open') return;
    contents.reload().then(
      () => (problem = undefined),
      (error: unknown) => (problem = problemOf(error)),
    );
  });
  onDestroy(contents.forget);
</script>

<Notice message={problem?.message} />
{#if contents.current}
  {const { profiles, items, words, lockAfter, fileBytes } = $derived(contents.current)}
  <Page name="profiles"><Profiles {profiles} /></Page>
  <Page name="logins"><Items kind="login" {items} /></Page>
  <Page name="cards"><Items kind="card" {items} /></Page>
  <Page name="ids"><Items kind="id" {items} /></Page>
  <Page name="files"><Items kind="file" {items} /></Page>
  <Page name="import"><Import {profiles} /></Page>
  <Page name="ledger"><Ledger /></Page>
  <Page name="masking"><Words {words} /></Page>
  <Page name="lock"><Locking {lockAfter} /></Page>
  <Page name="backup"><Backup {fileBytes} /></Page>
{/if}
