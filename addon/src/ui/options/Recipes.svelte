<script lang="ts">
  import type { SavedRecipe } from '@standin/core/protocol/recipes';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import RecipeForm from './RecipeForm.svelte';

  const attempt = new Attempt();
  let recipes = $state.raw<SavedRecipe[]>();
  const reload = () => attempt.run(async () => (recipes = await host.listRecipes()));
  void reload();
</script>

<svelte:window onfocus={reload} />

<Notice message={attempt.problem?.message} />
{#each recipes ?? [] as recipe (recipe.name)}
  <RecipeForm {recipe} {reload} />
{:else}
  {#if recipes}<p class="card quiet">
      There is no recipe yet. In the popup, save a task that has worked, or record one.
    </p>{/if}
{/each}
