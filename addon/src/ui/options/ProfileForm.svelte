<script lang="ts">
  import {
    ADDRESS_FIELDS,
    FIELD_LABELS,
    MAX_NAME_LENGTH,
    type Field as Key,
    type Profile,
  } from '@standin/core/profile';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import { contents } from './contents.svelte.ts';
  import CustomFields from './CustomFields.svelte';
  import Delete from './Delete.svelte';
  import { Edits } from './edits.svelte.ts';
  import Field from './Field.svelte';

  let {
    profile,
    suggestion = '',
    onMoved,
  }: { profile?: Profile; suggestion?: string; onMoved: (id?: string) => void } = $props();

  const GROUPS: Record<string, Key[]> = {
    Person: ['firstName', 'middleName', 'lastName', 'title', 'birthDate', 'username'],
    Contact: ['email', 'phone'],
    Address: ADDRESS_FIELDS,
    Work: ['company', 'jobTitle'],
  };
  const HINTS: Partial<Record<Key, string>> = {
    title: 'Ms, Mr, Dr',
    birthDate: 'YYYY-MM-DD',
    phone: 'With + and country code',
  };

  const attempt = new Attempt();
  const edits = new Edits(() => ({ ...profile?.fields, name: profile?.name ?? suggestion }));
  const custom = new Edits(() => profile?.custom);
  let customFields = $state<CustomFields>();

  async function save() {
    customFields?.takeNew();
    const [sent, sentCustom, isNew] = [edits.changes, custom.changes, !profile];
    const { name = isNew ? suggestion : undefined, ...fields } = sent;
    const id = await host.saveProfile({ id: profile?.id, name, fields, custom: sentCustom });
    await contents.reload();
    edits.settle(sent);
    custom.settle(sentCustom);
    if (isNew) onMoved(id);
    else return 'Saved.';
  }
</script>

<form class="card stack" aria-label="Profile" onsubmit={attempt.submit(save)}>
  <div class="columns"><Field name="name" label="Profile name" required maxlength={MAX_NAME_LENGTH} {edits} /></div>
  {#each Object.entries(GROUPS) as [group, keys] (group)}
    <fieldset>
      <legend>{group}</legend>
      <div class="columns">
        {#each keys as key (key)}
          <Field name={key} label={FIELD_LABELS[key]} token={key} placeholder={HINTS[key]} maxlength={300} {edits} />
        {/each}
      </div>
    </fieldset>
  {/each}
  <fieldset>
    <legend>Your own fields</legend>
    <CustomFields {profile} edits={custom} {attempt} bind:this={customFields} />
  </fieldset>
  <footer class="stack">
    <Notice message={attempt.problem?.message} />
    <div class="row wrap">
      <button class="primary" disabled={attempt.busy}>Save profile</button>
      <span class="grow quiet" role="status">{edits.any || custom.any ? 'Not saved yet' : attempt.note}</span>
      {#if profile}<Delete id={profile.id} {attempt} onGone={() => onMoved()} />{/if}
    </div>
  </footer>
</form>

<style>
  form {
    gap: 18px;
  }
  .columns {
    grid-template-columns: repeat(auto-fill, minmax(215px, 1fr));
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    width: 100%;
    margin-bottom: 10px;
    padding: 0 0 4px;
    border-bottom: 1px solid var(--line);
    color: var(--quiet);
    font-weight: 600;
  }
  footer {
    position: sticky;
    bottom: 0;
    margin: 0 -20px -20px;
    padding: 12px 20px;
    border-top: 1px solid var(--line);
    border-radius: 0 0 12px 12px;
    background: var(--card);
  }
  /* A box that the keyboard reaches must not lie under the footer. */
  form :global(input) {
    scroll-margin-bottom: 90px;
  }
</style>
