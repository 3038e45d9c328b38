<script lang="ts">
  import type { Site } from '@standin/core/protocol/task';
  import { siteName } from '@standin/core/view/site';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import ProfileForm from './ProfileForm.svelte';
  import Words from './Words.svelte';

  const attempt = new Attempt();
  let vault = $state.raw<Awaited<ReturnType<typeof host.readVault>>>();
  /** Undefined while a new profile is being written. */
  let chosen = $state<string>();

  async function load(id?: string) {
    vault = await host.readVault();
    chosen = id ?? vault.profiles[0]?.id;
  }
  void attempt.run(() => load());

  const withdraw = (site: Site) => attempt.run(() => host.withdrawGrant(site).then(() => load(chosen)));
</script>

<Notice message={attempt.problem?.message} />
{#if vault}
  {const { profiles, grants } = $derived(vault)}
  <section class="card stack">
    <h2>Profiles</h2>
    <p class="quiet">
      The model sees only the token beside each field. Standin types the real value, once you have approved the site.
    </p>
    {#if profiles.length}
      <div class="row tabs">
        {#each profiles as { id, name } (id)}
          <button aria-pressed={id === chosen} onclick={() => (chosen = id)}>{name}</button>
        {/each}
        <button aria-pressed={!chosen} onclick={() => (chosen = undefined)}>+ New profile</button>
      </div>
    {/if}
    <!-- Each form stays mounted, so that turning to another profile loses no unsaved edit. -->
    {#each profiles as profile (profile.id)}
      <div hidden={profile.id !== chosen}><ProfileForm {profile} suggestion="" onChange={load} /></div>
    {/each}
    {#key profiles.length}
      <div hidden={Boolean(chosen)}><ProfileForm suggestion={profiles.length ? '' : 'Personal'} onChange={load} /></div>
    {/key}
  </section>

  <section class="card stack">
    <h2>Approved sites</h2>
    {#each grants as { site, owner, keys } (site.top + site.frame + owner)}
      <div class="row">
        <div class="grow">
          <p>{siteName(site)}</p>
          <p class="quiet">{profiles.find(({ id }) => id === owner)?.name}: {keys.join(', ')}</p>
        </div>
        <button aria-label="Withdraw from {siteName(site)}" onclick={() => withdraw(site)}>Withdraw</button>
      </div>
    {:else}
      <p class="quiet">None yet. Standin asks before a site first gets your details.</p>
    {/each}
  </section>

  <Words words={vault.words} />
{/if}

<style>
  .tabs {
    flex-wrap: wrap;
  }
  .tabs button {
    padding: 4px 14px;
    border-color: var(--line);
    border-radius: 99px;
  }
  .tabs [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--tint);
  }
</style>
