<script lang="ts">
  import type { SavedRecipe } from '@standin/core/protocol/recipes';
  import type { Place } from '@standin/core/protocol/task';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';

  let { place }: { place: () => Promise<Place> } = $props();

  const attempt = new Attempt();
  let recipes = $state.raw<SavedRecipe[]>([]);
  const load = () => attempt.run(async () => (recipes = await host.listRecipes()));

  function run(event: SubmitEvent, recipe: string) {
    event.preventDefault();
    const blanks = Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>;
    void attempt.run(async () => host.startTask({ ...(await place()), mode: 'replay', recipe, blanks }));
  }
  const record = () => attempt.run(async () => host.startTask({ ...(await place()), mode: 'record' }));
</script>

<details ontoggle={load}>
  <summary>Recipes</summary>
  <div class="stack">
    {#each recipes as { name, blanks } (name)}
      <form class="stack" aria-label={name} onsubmit={(event) => run(event, name)}>
        <div class="row"><span class="grow">{name}</span><button class="small">Run</button></div>
        {#each blanks as blank (blank)}<input name={blank} aria-label={blank} placeholder={blank} required />{/each}
      </form>
    {:else}
      <p class="quiet">A recipe repeats a task with no model. Save a task that has worked, or record one.</p>
    {/each}
    <p><button class="link" onclick={record}>Record one by hand</button></p>
    <Notice message={attempt.problem?.message} />
  </div>
</details>

<style>
  summary {
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }
  details > div {
    max-height: 220px;
    margin-top: 6px;
    padding: 2px;
    overflow-y: auto;
    gap: 8px;
  }
  form {
    gap: 4px;
  }
</style>
