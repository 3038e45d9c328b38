<!-- A list that stays quick with thousands of entries, by showing them a part at a time. -->
<script lang="ts" generics="Entry">
  import type { Snippet } from 'svelte';

  let {
    entries,
    keyOf,
    row,
    step = 50,
  }: { entries: Entry[]; keyOf: (entry: Entry) => string | number; row: Snippet<[Entry]>; step?: number } = $props();

  let parts = $state(1);
  const left = $derived(entries.length - parts * step);
</script>

<ul class="list">
  {#each entries.slice(0, parts * step) as entry (keyOf(entry))}<li>{@render row(entry)}</li>{/each}
</ul>
{#if left > 0}
  <div><button type="button" class="link" onclick={() => (parts *= 3)}>Show more ({left} left)</button></div>
{/if}
