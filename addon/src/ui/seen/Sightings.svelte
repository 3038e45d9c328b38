<script lang="ts">
  import type { Sighting } from '@standin/core/protocol/task';
  import { Attempt, host, status } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import SightingCard from './SightingCard.svelte';

  let { preview }: { preview?: { tab: number; profile?: string } } = $props();

  const attempt = new Attempt();
  let index = $state(0);
  let real = $state(false);
  let sighting = $state.raw<Sighting>();

  const id = $derived(status.task?.id);
  const count = $derived(preview ? 1 : (status.task?.usage.model_calls ?? 0));
  const current = $derived(Math.min(index, count - 1));

  $effect(() => {
    sighting = undefined;
    if (preview) void attempt.run(async () => void (sighting = await host.preview(preview)));
    else if (id && current >= 0)
      void attempt.run(async () => void (sighting = await host.getSighting({ index: current })));
  });
</script>

{#if count}
  <div class="row">
    {#if !preview}
      <button disabled={current === 0} onclick={() => (index = current - 1)}>Earlier</button>
      <span role="status">Model call {current + 1} of {count}</span>
      <button disabled={current === count - 1} onclick={() => (index = current + 1)}>Later</button>
    {/if}
    <span class="grow"></span>
    <label class="row"><input type="checkbox" bind:checked={real} /> Show the real values</label>
  </div>
  <Notice message={attempt.problem?.message} />
  {#if sighting}<SightingCard {sighting} {real} />{:else if attempt.busy}<p class="quiet" role="status">
      Reading…
    </p>{/if}
{:else}
  <Notice
    tone="plain"
    message="No model has been called since the last task was cleared. Run a task, or choose Preview this page in the popup."
  />
{/if}
