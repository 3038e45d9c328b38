<script lang="ts">
  import type { Profile } from '@standin/core/profile';
  import ProfileForm from './ProfileForm.svelte';

  let { profiles }: { profiles: Profile[] } = $props();

  const NEW = '';
  let tabs = $state<HTMLElement>();
  let wanted = $state<string>();
  const chosen = $derived(
    wanted === NEW ? NEW : ((profiles.find(({ id }) => id === wanted) ?? profiles[0])?.id ?? NEW),
  );

  // A form stays mounted once it has been shown, so that turning to another profile loses no unsaved edit.
  let visited = $state.raw<string[]>([]);
  function choose(id: string) {
    [visited, wanted] = [[...visited, chosen], id];
  }
  const isMounted = (id: string) => id === chosen || visited.includes(id);

  function show(id?: string) {
    wanted = id;
    tabs?.focus();
  }
</script>

<div class="row wrap tabs" role="group" aria-label="Profiles" tabindex="-1" hidden={!profiles.length} bind:this={tabs}>
  {#each profiles as { id, name } (id)}
    <button aria-pressed={id === chosen} onclick={() => choose(id)}>{name}</button>
  {/each}
  <button aria-pressed={chosen === NEW} onclick={() => choose(NEW)}>+ New profile</button>
</div>
{#each profiles.filter(({ id }) => isMounted(id)) as profile (profile.id)}
  <div hidden={profile.id !== chosen}><ProfileForm {profile} onMoved={show} /></div>
{/each}
<div hidden={chosen !== NEW}><ProfileForm suggestion={profiles.length ? '' : 'Personal'} onMoved={show} /></div>

<style>
  .tabs {
    max-height: 9.5em;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
    outline: none;
  }
</style>
