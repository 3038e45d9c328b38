<script lang="ts">
  import { problemOf } from '@standin/core/failure';
  import { groupHoldings, timesGiven } from '@standin/core/holdings';
  import type { Site } from '@standin/core/protocol/task';
  import { siteName } from '@standin/core/view/site';
  import { Attempt, host, status } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import LongList from './LongList.svelte';
  import { route } from './pages.svelte.ts';
  import { download, today } from './transfer.ts';

  const TYPING_MS = 150;

  const attempt = new Attempt();
  let by = $state<'site' | 'value'>('site');
  let site = $state('');
  let value = $state('');
  let answer = $state.raw<Awaited<ReturnType<typeof host.readLedger>>>();
  let summary = $state<HTMLElement>();

  const groups = $derived(groupHoldings(answer?.holdings ?? [], by));
  const taskStatus = $derived(status.task?.status);

  // A change to the vault or the end of a task may each bring news.
  $effect(() => {
    void [status.vault, taskStatus];
    if (route.page !== 'ledger') return;
    const query = { site, value };
    let wanted = true;
    const ask = () =>
      host.readLedger(query).then(
        (latest) => wanted && ([answer, attempt.problem] = [latest, undefined]),
        (error: unknown) => (attempt.problem = problemOf(error)),
      );
    const timer = setTimeout(ask, site || value ? TYPING_MS : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });

  async function withdraw(from: Site) {
    await host.withdrawGrant(from);
    await status.refresh();
    summary?.focus({ preventScroll: true });
    return `Standin will ask before it gives anything more to ${siteName(from)}. What the site has, it keeps.`;
  }

  const exportCsv = async () => download(`standin-ledger-${today()}.csv`, await host.exportLedger({ site, value }));
</script>

{#snippet approval(at: Site)}
  <span class="badge" title="Standin gives it here without asking">approved</span>
  <button
    class="small"
    aria-label="Withdraw from {siteName(at)}"
    title="Withdraws all that this site is approved for"
    onclick={() => attempt.run(() => withdraw(at))}
  >
    Withdraw
  </button>
{/snippet}

<div class="row">
  <label class="field grow">
    Site <input name="site" type="search" placeholder="shop.example" bind:value={site} />
  </label>
  <label class="field grow">
    Value <input
      name="value"
      type="search"
      autocomplete="off"
      placeholder="Phone, Visa, or the value itself"
      bind:value
    />
  </label>
</div>
<div class="row wrap" tabindex="-1" bind:this={summary}>
  <div class="row tabs grow" role="group" aria-label="Group by">
    <button aria-pressed={by === 'site'} onclick={() => (by = 'site')}>By site</button>
    <button aria-pressed={by === 'value'} onclick={() => (by = 'value')}>By value</button>
  </div>
  <button disabled={!groups.length} onclick={() => attempt.run(exportCsv)}>Export CSV</button>
</div>
<Notice message={attempt.problem?.message} />
<Notice tone="plain" message={attempt.note} />
{#if answer?.damaged}
  <Notice
    tone="warn"
    message="{answer.damaged} of the ledger's records cannot be read, so a site may have more than is listed."
  />
{/if}

<div class="card stack">
  {#if groups.length}
    <LongList entries={groups} keyOf={({ title }) => title} step={30}>
      {#snippet row({ title, rows })}
        {const approved = $derived(by === 'site' ? rows.find(({ holding }) => holding.approved) : undefined)}
        <div class="row">
          <h3 class="grow">{title}</h3>
          {#if approved}{@render approval(approved.holding.site)}{/if}
        </div>
        <div class="holdings">
          <LongList entries={[...rows.entries()]} keyOf={([i]) => i} step={12}>
            {#snippet row([, { name, holding }])}
              <div class="row">
                <span class="name">{name}</span>
                <span class="grow quiet">{timesGiven(holding)}</span>
                {#if by === 'value' && holding.approved}{@render approval(holding.site)}{/if}
              </div>
            {/snippet}
          </LongList>
        </div>
      {/snippet}
    </LongList>
  {:else}
    <p class="quiet" role="status">
      {#if !answer}
        Reading the ledger…
      {:else if site || value}
        Nothing in the ledger matches.
      {:else}
        No site has been given anything. Standin asks before a site first gets your details.
      {/if}
    </p>
  {/if}
</div>

<style>
  h3 {
    font-size: 1em;
  }
  [tabindex] {
    outline: none;
  }
  .holdings :global(.list > li) {
    padding: 3px 0 0;
    border: 0;
  }
  .name {
    flex: 0 0 42%;
  }
</style>
