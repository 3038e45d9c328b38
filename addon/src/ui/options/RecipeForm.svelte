<script lang="ts">
  import type { SavedRecipe } from '@standin/core/protocol/recipes';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';

  let { recipe, reload }: { recipe: SavedRecipe; reload: () => Promise<void> } = $props();

  const attempt = new Attempt();
  let edited = $state<string>();
  let doomed = $state(false);
  const text = $derived(edited ?? recipe.text);

  const save = attempt.submit(async () => {
    const sent = text;
    await host.saveRecipe({ name: recipe.name, text: sent, replace: true });
    await reload();
    if (edited === sent) edited = undefined;
    return 'Saved.';
  });
  const remove = () => attempt.run(() => host.deleteRecipe({ name: recipe.name }).then(reload));
</script>

<form class="card stack" aria-label={recipe.name} onsubmit={save}>
  <label class="field">
    {recipe.name}
    <textarea
      rows={Math.min(20, text.split('\n').length + 1)}
      spellcheck="false"
      bind:value={() => text, (now) => (edited = now)}></textarea>
  </label>
  <Notice message={attempt.problem?.message ?? recipe.problem} />
  <div class="row">
    <button class="primary" disabled={attempt.busy}>Save recipe</button>
    <span class="quiet grow" role="status">{edited === undefined ? attempt.note : 'Not saved yet'}</span>
    <button
      type="button"
      class="danger"
      onclick={() => (doomed ? remove() : (doomed = true))}
      onblur={() => (doomed = false)}
    >
      {doomed ? 'Really delete?' : 'Delete'}
    </button>
  </div>
</form>

<style>
  form textarea {
    font:
      0.93em/1.6 ui-monospace,
      monospace;
  }
</style>
