<!-- Masked text, with each token marked. If `real` is set, the words that a token stands for take its place. -->
<script lang="ts">
  import type { Legend } from '@standin/core/protocol/task';
  import { braced, TOKEN } from '@standin/core/text';

  let { text, legend, real = true }: { text: string; legend: Legend; real?: boolean } = $props();
</script>

{#each text.split(TOKEN) as part, i (i)}
  {const meaning = $derived(i % 2 && Object.hasOwn(legend, part) ? legend[part] : undefined)}
  {#if meaning}<mark title="The model saw {braced(part)}">{real ? meaning.value : braced(part)}</mark>{:else}{i % 2
      ? braced(part)
      : part}{/if}
{/each}
