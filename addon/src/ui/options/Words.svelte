<script lang="ts">
  import type { WordLists } from '@standin/core/profile';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import { contents } from './contents.svelte.ts';
  import { Edits } from './edits.svelte.ts';

  let { words }: { words: WordLists } = $props();

  const LISTS = [
    ['always', 'Always mask', "A project's code name"],
    ['never', 'Never mask', 'A brand that is taken for a person'],
  ] as const;

  const attempt = new Attempt();
  const edits = new Edits(() => ({ always: words.always.join('\n'), never: words.never.join('\n') }));

  const lines = (text?: string) => text?.split('\n').filter((line) => line.trim());

  async function save() {
    const sent = edits.changes;
    await host.saveWords({ always: lines(sent.always), never: lines(sent.never) });
    await contents.reload();
    edits.settle(sent);
    return 'Saved.';
  }
</script>

<form class="card stack" aria-label="Masking" onsubmit={attempt.submit(save)}>
  <div class="row">
    {#each LISTS as [name, label, placeholder] (name)}
      <label class="field grow">
        {label}
        <textarea {name} rows="8" {placeholder} bind:value={() => edits.get(name), (text) => edits.set(name, text)}
        ></textarea>
      </label>
    {/each}
  </div>
  <Notice message={attempt.problem?.message} />
  <div class="row">
    <button class="primary" disabled={attempt.busy}>Save words</button>
    <span class="quiet" role="status">{edits.any ? 'Not saved yet' : attempt.note}</span>
  </div>
</form>
