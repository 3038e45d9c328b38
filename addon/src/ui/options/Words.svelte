<script lang="ts">
  import type { WordLists } from '@standin/core/profile';
  import { untrack } from 'svelte';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';

  let { words }: { words: WordLists } = $props();

  const attempt = new Attempt();
  let always = $state(untrack(() => words.always.join('\n')));
  let never = $state(untrack(() => words.never.join('\n')));

  const lines = (text: string) => text.split('\n').filter((line) => line.trim());
  const save = () => host.saveWords({ always: lines(always), never: lines(never) }).then(() => 'Saved.');
</script>

<form class="card stack" aria-label="Masking" onsubmit={attempt.submit(save)}>
  <h2>Masking</h2>
  <p class="quiet">One word or phrase on each line. What is in your profiles is masked whatever these lists say.</p>
  <div class="row">
    <label class="field grow">
      Always mask <textarea name="always" rows="3" placeholder="A project's code name" bind:value={always}></textarea>
    </label>
    <label class="field grow">
      Never mask <textarea name="never" rows="3" placeholder="A brand that is taken for a person" bind:value={never}
      ></textarea>
    </label>
  </div>
  <Notice message={attempt.problem?.message} />
  <div class="row">
    <button disabled={attempt.busy}>Save words</button><span class="quiet" role="status">{attempt.note}</span>
  </div>
</form>
