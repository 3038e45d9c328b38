<!-- The items of one kind. Each opens in its place. -->
<script lang="ts">
  import type { ItemKind } from '@standin/core/items';
  import type { ItemSummary } from '@standin/core/protocol/vault';
  import { tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import ItemForm from './ItemForm.svelte';
  import LongList from './LongList.svelte';
  import NewFile from './NewFile.svelte';

  let { kind, items }: { kind: ItemKind; items: ItemSummary[] } = $props();

  const NOUNS = { login: 'a login', card: 'a card', id: 'an ID number', file: 'a file' };
  const SEARCH_FROM = 8;
  const NEW = '';

  const open = new SvelteSet<string>();
  let search = $state('');
  let note = $state('');
  let add = $state<HTMLElement>();

  const own = $derived(items.filter((item) => item.kind === kind).sort((a, b) => a.name.localeCompare(b.name)));
  const found = $derived(
    own.filter(
      ({ id, name, detail }) => open.has(id) || `${name} ${detail}`.toLowerCase().includes(search.trim().toLowerCase()),
    ),
  );

  function edit(id: string) {
    open.add(id);
    note = '';
  }

  /** The focus goes back to the button that opened the form. */
  async function close(id: string, outcome = '') {
    open.delete(id);
    note = outcome;
    await tick();
    (document.getElementById(`edit-${id}`) ?? add)?.focus();
  }
</script>

<div class="row">
  <button class="primary" disabled={open.has(NEW)} onclick={() => edit(NEW)} bind:this={add}>Add {NOUNS[kind]}</button>
  <span class="grow quiet" role="status">{note}</span>
  {#if own.length >= SEARCH_FROM || search}
    <div><input type="search" aria-label="Search" placeholder="Search" bind:value={search} /></div>
  {/if}
</div>

{#if open.has(NEW)}
  <div class="card">
    {#if kind === 'file'}
      <NewFile onClose={(outcome) => close(NEW, outcome)} />
    {:else}
      <ItemForm {kind} onClose={(outcome) => close(NEW, outcome)} />
    {/if}
  </div>
{/if}

{#if found.length}
  <div class="card stack">
    <LongList entries={found} keyOf={({ id }) => id}>
      {#snippet row(item)}
        {#if open.has(item.id)}
          <ItemForm {kind} {item} onClose={(outcome) => close(item.id, outcome)} />
        {:else}
          <div class="row">
            <div class="grow">
              <strong>{item.name}</strong>
              <p class="quiet">{item.detail}</p>
            </div>
            <button id="edit-{item.id}" class="small" aria-label="Edit {item.name}" onclick={() => edit(item.id)}>
              Edit
            </button>
          </div>
        {/if}
      {/snippet}
    </LongList>
  </div>
{:else if !open.has(NEW)}
  <p class="card quiet">
    {#if own.length}
      Nothing matches the search.
    {:else}
      None yet. Add one{#if kind !== 'file'}, or <a href="#import">import</a> some{/if}.
    {/if}
  </p>
{/if}
