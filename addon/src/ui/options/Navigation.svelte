<script lang="ts">
  import { Attempt, status } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import { PAGES, route } from './pages.svelte.ts';

  const attempt = new Attempt();
  const pages = Object.entries(PAGES);
  const groups = [...new Set(pages.map(([, { group }]) => group))];
</script>

<nav aria-label="Options">
  {#each groups as group (group)}
    <div role="group" aria-label={group}>
      <p class="quiet" aria-hidden="true">{group}</p>
      {#each pages.filter(([, page]) => page.group === group) as [name, { title }] (name)}
        <a href="#{name}" aria-current={name === route.page ? 'page' : undefined}>{title}</a>
      {/each}
    </div>
  {/each}
  {#if status.lockable}<button onclick={() => attempt.run(status.lock)}>Lock now</button>{/if}
</nav>
<Notice message={attempt.problem?.message} />

<style>
  nav,
  nav > div {
    display: grid;
    gap: 2px;
  }
  nav {
    gap: 16px;
  }
  p {
    padding: 0 10px 2px;
    font-size: 0.8em;
    font-weight: 600;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  a {
    padding: 6px 10px;
    border-radius: 8px;
    color: inherit;
    font-weight: 500;
    text-decoration: none;
  }
  a:hover {
    background: var(--line);
  }
  a[aria-current] {
    background: var(--tint);
    color: var(--accent);
    font-weight: 600;
  }
  @media (max-width: 759px) {
    nav {
      display: flex;
      flex-wrap: wrap;
      gap: 4px;
    }
    nav > div {
      display: contents;
    }
    p {
      display: none;
    }
  }
</style>
