<script lang="ts">
  import type { Snippet } from 'svelte';

  let {
    message,
    tone = 'bad',
    children,
  }: { message?: string; tone?: 'bad' | 'warn' | 'plain'; children?: Snippet } = $props();
</script>

{#if message}
  <div class="notice {tone}" role={tone === 'bad' ? 'alert' : 'status'}>
    <p>
      {#each message.split('`') as part, i (i)}{#if i % 2}<code>{part}</code>{:else}{part}{/if}{/each}
    </p>
    {@render children?.()}
  </div>
{/if}

<style>
  .notice {
    display: grid;
    gap: 8px;
    justify-items: start;
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--tint);
  }
  p {
    white-space: pre-line;
  }
  .bad {
    background: var(--bad-tint);
    color: var(--bad);
  }
  .warn {
    background: var(--warn-tint);
    color: var(--warn);
  }
</style>
