<script lang="ts">
  import type { Sighting } from '@standin/core/protocol/task';
  import { braced } from '@standin/core/text';
  import Revealed from '../parts/Revealed.svelte';

  let { sighting, real }: { sighting: Sighting; real: boolean } = $props();

  const masks = $derived(Object.entries(sighting.legend));
</script>

<div class="halves">
  <section class="card stack">
    <h2>Text</h2>
    <pre><Revealed text={sighting.text} legend={sighting.legend} {real} /></pre>
  </section>
  <div class="stack">
    <section class="card stack">
      <h2>Picture</h2>
      {#if sighting.picture}
        <img src="data:image/jpeg;base64,{sighting.picture}" alt="The page, with personal data covered" />
      {:else}
        <p class="quiet">None.</p>
      {/if}
    </section>
    <section class="card stack">
      <h2>Masks</h2>
      {#if masks.length}
        <table>
          <thead><tr class="quiet"><th>Token</th><th>Kind</th><th>From</th><th>Real value</th></tr></thead>
          <tbody>
            {#each masks as [token, { kind, vault, value }] (token)}
              <tr>
                <td><code>{braced(token)}</code></td><td>{kind}</td><td>{vault ? 'Your vault' : 'Page or task'}</td><td>
                  {real ? value : 'Hidden'}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {:else}
        <p class="quiet">No personal data was found.</p>
      {/if}
    </section>
  </div>
</div>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
    gap: 18px;
    align-items: start;
  }
  pre {
    margin: 0;
    white-space: pre-wrap;
  }
  img {
    width: 100%;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 5px 10px 5px 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }
  th,
  td:not(:last-child) {
    white-space: nowrap;
  }
</style>
