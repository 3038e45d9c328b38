<!-- What would go where, site by site. Each value can be left out. -->
<script lang="ts">
  import type { Row } from '@standin/core/protocol/task';
  import { siteName } from '@standin/core/view/site';

  let { rows, only = $bindable() }: { rows: Row[]; only: number[] } = $props();

  const numbered = $derived(rows.map((row, position) => ({ ...row, position })));
  const sites = $derived(Object.entries(Object.groupBy(numbered, ({ site }) => siteName(site))));

  function tick(group: typeof numbered, on: boolean) {
    const positions = group.map(({ position }) => position);
    only = [...only.filter((position) => !positions.includes(position)), ...(on ? positions : [])];
  }

  const lastingOf = (chosen: Row[]) =>
    chosen.every(({ lasting }) => lasting)
      ? 'Standin will not ask again for these on this site.'
      : chosen.some(({ lasting }) => lasting)
        ? 'Standin will not ask again for the profile values on this site.'
        : 'This holds for this page only.';
</script>

<div class="sites stack">
  {#each sites as [name, group = []] (name)}
    {const chosen = $derived(group.filter(({ position }) => only.includes(position)))}
    <div role="group" aria-label={name}>
      {#if sites.length > 1 || group.some(({ ticked }) => !ticked)}
        <label class="site">
          <input
            type="checkbox"
            checked={chosen.length === group.length}
            indeterminate={chosen.length > 0 && chosen.length < group.length}
            onchange={({ currentTarget }) => tick(group, currentTarget.checked)}
          />
          <span>
            <strong>{name}</strong>
            {#if group.some(({ ticked }) => !ticked)}<span class="warn">
                A frame of another site. Tick it only if you trust that site.
              </span>{/if}
          </span>
        </label>
      {/if}
      {#each group as row (row.position)}
        {const into = $derived(row.fields.join(', ') || `${row.label}, if asked for`)}
        <label class="value">
          <input
            type="checkbox"
            checked={chosen.includes(row)}
            onchange={({ currentTarget }) => tick([row], currentTarget.checked)}
          />
          <span class="into quiet" title={into}>{into}</span>
          <span title={row.label}>{row.value}</span>
        </label>
      {/each}
    </div>
  {/each}
</div>
{#if only.length}<p class="quiet">{lastingOf(rows.filter((_, position) => only.includes(position)))}</p>{/if}

<style>
  .sites {
    max-height: 270px;
    overflow-y: auto;
    gap: 8px;
  }
  label {
    display: grid;
    gap: 8px;
    align-items: baseline;
    padding: 1px 3px;
  }
  input {
    margin: 0;
    translate: 0 2px;
  }
  .site {
    grid-template-columns: auto 1fr;
  }
  .value {
    grid-template-columns: auto 96px 1fr;
  }
  .site ~ .value {
    margin-left: 21px;
  }
  .into {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .warn {
    display: block;
    color: var(--warn);
    font-size: 0.93em;
  }
</style>
