<!-- Deletes an entry, on the second press. -->
<script lang="ts">
  import { host, type Attempt } from '../host.svelte.ts';
  import { contents } from './contents.svelte.ts';

  let { id, attempt, onGone }: { id: string; attempt: Attempt; onGone: () => void } = $props();

  let asking = $state(false);

  async function remove() {
    await host.removeEntry({ id });
    onGone();
    await contents.reload();
  }
</script>

<!-- One button that changes, so that the focus stays on the harmless choice. -->
<button type="button" class={{ danger: !asking }} onclick={() => (asking = !asking)}>
  {asking ? 'Keep it' : 'Delete…'}
</button>
{#if asking}<button type="button" class="danger" onclick={() => attempt.run(remove)}>Delete for good</button>{/if}
