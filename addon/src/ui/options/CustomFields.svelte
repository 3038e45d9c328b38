<script lang="ts">
  import { Failure } from '@standin/core/failure';
  import { MAX_NAME_LENGTH, type Profile } from '@standin/core/profile';
  import type { Attempt } from '../host.svelte.ts';
  import { contents } from './contents.svelte.ts';
  import type { Edits } from './edits.svelte.ts';
  import Field from './Field.svelte';

  let { profile, edits, attempt }: { profile?: Profile; edits: Edits; attempt: Attempt } = $props();

  let label = $state('');
  let value = $state('');
  const labels = $derived(Object.keys({ ...profile?.custom, ...edits.changes }));

  /** Makes the last row one of the edits. Saving does it too, so that nothing typed there is lost. */
  export function takeNew() {
    const name = label.trim();
    if (!name && !value) return;
    if (!name || !value) throw new Failure('bad_input', 'A new field needs both a label and a value.');
    if (labels.includes(name)) throw new Failure('bad_input', `There is a field "${name}" already. Edit it above.`);
    edits.set(name, value);
    label = value = '';
  }
</script>

<div class="stack">
  {#if labels.length}
    <div class="columns">
      {#each labels as name (name)}
        <Field
          {name}
          label={name}
          token={contents.tokenOf(profile?.id, 'custom', name)}
          placeholder="Removed when you save"
          maxlength={300}
          {edits}
        >
          <button type="button" class="link" aria-label="Remove {name}" onclick={() => edits.set(name, '')}>
            Remove
          </button>
        </Field>
      {/each}
    </div>
  {/if}
  <div class="row new">
    <label class="field grow">
      Label <input
        name="newLabel"
        autocomplete="off"
        placeholder="Loyalty number"
        maxlength={MAX_NAME_LENGTH}
        bind:value={label}
      />
    </label>
    <label class="field grow">
      Value <input name="newValue" autocomplete="off" spellcheck="false" maxlength="300" bind:value />
    </label>
    <button type="button" disabled={!label && !value} onclick={() => attempt.run(async () => takeNew())}>
      Add another
    </button>
  </div>
</div>

<style>
  .columns {
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: 12px 20px;
  }
  .new {
    gap: 12px;
    align-items: end;
  }
</style>
