<script lang="ts">
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';

  let { text, open = false }: { text: string; open?: boolean } = $props();

  let name = $state('');
  const attempt = new Attempt();
  const save = attempt.submit(() => host.saveRecipe({ name, text }).then(() => `Saved as “${name.trim()}”.`));
</script>

{#if attempt.note}
  <p class="quiet" role="status">{attempt.note}</p>
{:else if open}
  <form class="row" onsubmit={save}>
    <input
      class="grow"
      aria-label="Name of the recipe"
      placeholder="Name it"
      required
      bind:value={name}
      {@attach (box) => box.focus()}
    />
    <button disabled={attempt.busy}>Save</button>
  </form>
  <Notice message={attempt.problem?.message} />
{:else}
  <p><button class="link" onclick={() => (open = true)}>Save as a recipe</button></p>
{/if}
