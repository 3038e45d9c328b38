<script lang="ts">
  import { FIELD_LABELS, FIELDS, type Profile } from '@standin/core/profile';
  import { braced } from '@standin/core/text';
  import { untrack } from 'svelte';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';

  let {
    profile,
    suggestion,
    onChange,
  }: { profile?: Profile; suggestion: string; onChange: (id?: string) => Promise<void> } = $props();

  const attempt = new Attempt();
  let saved = untrack(() => Object.fromEntries(FIELDS.map((field) => [field, profile?.fields[field] ?? ''])));
  let name = $state(untrack(() => profile?.name ?? suggestion));
  let fields = $state({ ...saved });
  let deleting = $state(false);

  async function save() {
    // Only what was edited here is sent, so that an edit made in another browser is kept.
    const changes = Object.entries(fields).filter(([field, value]) => value !== saved[field]);
    const id = await host.saveProfile({ id: profile?.id, name, fields: Object.fromEntries(changes) });
    saved = { ...fields };
    await onChange(id);
    return 'Saved.';
  }

  async function remove(id: string) {
    await host.removeProfile({ id });
    await onChange();
  }
</script>

<form class="stack" aria-label="Profile" autocomplete="off" onsubmit={attempt.submit(save)}>
  <div class="columns">
    <label class="field">Profile name <input name="name" required maxlength="40" bind:value={name} /></label>
    {#each FIELDS as field (field)}
      <label class="field">
        <span>{FIELD_LABELS[field]} <span class="token" aria-hidden="true">{braced(field)}</span></span>
        <input name={field} spellcheck="false" bind:value={fields[field]} />
      </label>
    {/each}
  </div>
  <Notice message={attempt.problem?.message} />
  <div class="row">
    <button class="primary" disabled={attempt.busy}>Save profile</button>
    <span class="grow quiet" role="status">{attempt.note}</span>
    {#if profile && deleting}
      <button type="button" onclick={() => (deleting = false)} {@attach (keep) => keep.focus()}>Keep it</button>
      <button type="button" class="danger" onclick={() => attempt.run(() => remove(profile.id))}>
        Delete for good
      </button>
    {:else if profile}
      <button type="button" class="danger" onclick={() => (deleting = true)}>Delete…</button>
    {/if}
  </div>
</form>

<style>
  .token {
    color: var(--quiet);
    font:
      0.8em ui-monospace,
      monospace;
  }
</style>
