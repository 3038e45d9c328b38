<!-- Shows its children once the host answers and the vault is no obstacle. Until then it shows what is in the way. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { status } from '../host.svelte.ts';
  import Notice from './Notice.svelte';
  import Unlock from './Unlock.svelte';

  let { children }: { children: Snippet } = $props();

  const problem = $derived(status.problem ?? (status.vault?.state === 'unreadable' ? status.vault.problem : undefined));
  void status.refresh();
</script>

{#if problem}
  <Notice message={problem.message}><button onclick={status.refresh}>Try again</button></Notice>
{:else if status.vault?.state === 'locked'}
  <Unlock />
{:else if status.vault}
  {@render children()}
{:else}
  <p class="quiet" role="status">Starting…</p>
{/if}
