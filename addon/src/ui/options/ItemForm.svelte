<script lang="ts">
  import { ITEM_FIELDS, KIND_LABELS, type ItemKind } from '@standin/core/items';
  import { MAX_NAME_LENGTH } from '@standin/core/profile';
  import type { ItemSummary } from '@standin/core/protocol/vault';
  import { SvelteSet } from 'svelte/reactivity';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import { contents } from './contents.svelte.ts';
  import Delete from './Delete.svelte';
  import { Edits } from './edits.svelte.ts';
  import Field from './Field.svelte';
  import { bytesOf, download } from './transfer.ts';

  let { kind, item, onClose }: { kind: ItemKind; item?: ItemSummary; onClose: (outcome?: string) => void } = $props();

  const EXAMPLES = { login: 'Shop', card: 'Visa', id: 'Passport', file: 'CV' };

  const attempt = new Attempt();
  /** A secret comes from the host only when the user asks to see it. */
  const revealed = $state<Record<string, string>>({});
  const shown = new SvelteSet<string>();
  const edits = new Edits(() => ({ ...item?.fields, ...revealed, name: item?.name }));

  const isWithheld = (field: string) => item?.secrets.includes(field) && !(field in revealed);

  async function toggle(field: string) {
    if (shown.delete(field)) return;
    if (item && isWithheld(field)) revealed[field] = await host.revealSecret({ id: item.id, field });
    shown.add(field);
  }

  async function save() {
    const { name, ...fields } = edits.changes;
    const outcome = `Saved ${edits.get('name')}.`;
    await host.saveItem({ id: item?.id, kind, name, fields });
    await contents.reload();
    onClose(outcome);
  }

  async function saveCopy(id: string) {
    const { fileName, file } = await host.readFile({ id });
    download(fileName, bytesOf(file));
  }
</script>

<form class="stack" aria-label={KIND_LABELS[kind]} onsubmit={attempt.submit(save)}>
  <div class="columns">
    <Field
      name="name"
      label="Name"
      token={contents.tokenOf(item?.id, 'file')}
      placeholder={EXAMPLES[kind]}
      required
      maxlength={MAX_NAME_LENGTH}
      {edits}
      {@attach (input) => input.focus()}
    />
    {#each Object.entries(ITEM_FIELDS[kind]) as [field, { label, key, secret, hint }] (field)}
      <Field
        name={field}
        {label}
        token={contents.tokenOf(item?.id, key)}
        type={secret && !shown.has(field) ? 'password' : 'text'}
        placeholder={isWithheld(field) ? '•••••••• (saved)' : hint}
        {edits}
      >
        {#if secret}
          {const verb = $derived(shown.has(field) ? 'Hide' : 'Show')}
          <button
            type="button"
            class="link"
            aria-label="{verb} {label}"
            onclick={() => attempt.run(() => toggle(field))}
          >
            {verb}
          </button>
        {/if}
      </Field>
    {/each}
  </div>
  <Notice message={attempt.problem?.message} />
  <div class="row wrap">
    <button class="primary" disabled={attempt.busy}>Save</button>
    <button type="button" onclick={() => onClose()}>Cancel</button>
    {#if item}
      {#if kind === 'file'}<button type="button" onclick={() => attempt.run(() => saveCopy(item.id))}>
          Download
        </button>{/if}
      <span class="grow"></span>
      <Delete id={item.id} {attempt} onGone={() => onClose(`Deleted ${item.name}.`)} />
    {/if}
  </div>
</form>

<style>
  .columns {
    grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
    gap: 12px 20px;
  }
  .link {
    flex: none;
    width: 2.8em;
  }
</style>
