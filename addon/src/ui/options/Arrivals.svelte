<!-- What becomes of each entry of a file. With `picks` it is a preview, in which the user ticks those to take. -->
<script lang="ts">
  import { isNews, kindInWords, outcomeInWords } from '@standin/core/arrivals';
  import type { Arrival } from '@standin/core/protocol/vault';
  import type { SvelteSet } from 'svelte/reactivity';
  import LongList from './LongList.svelte';

  let { arrivals, picks }: { arrivals: Arrival[]; picks?: SvelteSet<number> } = $props();
</script>

<LongList entries={arrivals} keyOf={({ index }) => index}>
  {#snippet row(arrival)}
    {const { index, name, hint, notes, outcome } = $derived(arrival)}
    <svelte:element this={picks ? 'label' : 'div'} class="row arrival">
      {#if picks}
        <input
          type="checkbox"
          disabled={!isNews(arrival)}
          bind:checked={() => picks.has(index), (on) => void (on ? picks.add(index) : picks.delete(index))}
        />
      {/if}
      <span class="grow">
        <strong>{name}</strong>
        <span class="quiet">{[kindInWords(arrival), hint].filter(Boolean).join(' · ')}</span>
        {#each notes as note, i (i)}<span class="note">{note}</span>{/each}
      </span>
      <span class="badge {outcome}">{outcomeInWords(outcome, !picks)}</span>
    </svelte:element>
  {/snippet}
</LongList>

<style>
  .arrival {
    align-items: start;
  }
  strong {
    margin-right: 4px;
  }
  .note {
    display: block;
    color: var(--warn);
    font-size: 0.93em;
  }
  .present {
    background: var(--line);
  }
  .skipped {
    background: var(--warn-tint);
    color: var(--warn);
  }
</style>
