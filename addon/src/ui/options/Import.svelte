<script lang="ts">
  import { isNews, tally } from '@standin/core/arrivals';
  import type { Profile } from '@standin/core/profile';
  import type { Arrival } from '@standin/core/protocol/vault';
  import { SvelteSet } from 'svelte/reactivity';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import Arrivals from './Arrivals.svelte';
  import { contents } from './contents.svelte.ts';
  import FilePicker from './FilePicker.svelte';
  import { base64Of } from './transfer.ts';

  let { profiles }: { profiles: Profile[] } = $props();

  const attempt = new Attempt();
  const picks = new SvelteSet<number>();
  let fileName = $state('');
  /** It may hold passwords, so it is kept only while there is a preview. */
  let file = '';
  let profile = $state<string>();
  let search = $state('');
  let preview = $state.raw<Arrival[]>();
  let result = $state.raw<Arrival[]>();

  const found = $derived(
    preview?.filter(({ name, hint = '' }) => `${name} ${hint}`.toLowerCase().includes(search.trim().toLowerCase())) ??
      [],
  );

  function reset() {
    [file, search, profile, preview, result] = ['', '', undefined, undefined, undefined];
    picks.clear();
  }

  async function look() {
    preview = await host.previewImport({ file, profile });
    const offered = preview.filter(isNews).map(({ index }) => index);
    for (const index of picks) if (!offered.includes(index)) picks.delete(index);
    if (offered.length === 1) offered.forEach((index) => picks.add(index));
  }

  async function open(chosen: File) {
    reset();
    fileName = chosen.name;
    file = await base64Of(chosen, 'import');
    await look();
  }

  async function take() {
    const arrivals = await host.importEntries({ file, profile, picks: [...picks] });
    await contents.reload();
    reset();
    result = arrivals;
  }
</script>

<div class="card stack">
  <FilePicker
    label="Choose a file…"
    accept=".vcf,.vcard,.json,.csv"
    chosen={attempt.busy ? 'Reading…' : fileName}
    onPick={(chosen) => attempt.run(() => open(chosen))}
  />
  {#if !preview && !result}
    <dl class="quiet">
      <dt>Contacts</dt>
      <dd>A vCard (.vcf) from your phone or address book</dd>
      <dt>Bitwarden</dt>
      <dd>An export in the format .json, not the encrypted one</dd>
      <dt>Browsers</dt>
      <dd>The passwords (.csv) that Chrome, Edge, Firefox or Safari exports</dd>
    </dl>
  {/if}
  <Notice message={attempt.problem?.message} />
</div>

{#if preview}
  <form class="card stack" aria-label="Preview" onsubmit={attempt.submit(take)}>
    <div class="row wrap">
      <button class="primary" disabled={attempt.busy || !picks.size}>
        {picks.size ? `Import ${picks.size} of ${preview.length}` : 'Import'}
      </button>
      <button type="button" onclick={() => found.filter(isNews).forEach(({ index }) => picks.add(index))}>
        {search ? 'Pick these' : 'Pick all'}
      </button>
      <button type="button" onclick={() => picks.clear()}>Pick none</button>
      <span class="grow"></span>
      <div>
        <!-- Enter here would otherwise import. -->
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          bind:value={search}
          onkeydown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </div>
    </div>
    {#if profiles.length && preview.some(({ kind }) => kind === 'profile')}
      <div class="columns">
        <label class="field">
          Put contacts into
          <select name="profile" bind:value={profile} onchange={() => attempt.run(look)}>
            <option value={undefined}>A profile for each person</option>
            {#each profiles as { id, name } (id)}<option value={name}>{name}</option>{/each}
          </select>
        </label>
      </div>
    {/if}
    <p class="quiet" role="status">{tally(preview, false)} Nothing has been changed yet.</p>
    <Arrivals arrivals={found} {picks} />
  </form>
{:else if result}
  <div class="card stack" tabindex="-1" {@attach (card) => card.focus()}>
    <Notice
      tone="plain"
      message="{tally(result, true)} {fileName} is not encrypted: delete it if you no longer need it."
    />
    <Arrivals arrivals={result} />
  </div>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 4px 16px;
    margin: 0;
  }
  dt {
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
  .card {
    outline: none;
  }
</style>
