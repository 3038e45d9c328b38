<!-- One section. It is built on its first visit and then only hidden, so that turning away loses no unsaved edit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { PAGES, route, type PageName } from './pages.svelte.ts';

  let { name, children }: { name: PageName; children: Snippet } = $props();

  let visited = $state(false);
  const shown = $derived(route.page === name);

  /** Following a link of the navigation leads the keyboard, and a screen reader, into its section. */
  function enter(heading: HTMLElement) {
    if (!shown) return;
    visited = true;
    if (location.hash) heading.focus({ preventScroll: true });
  }
</script>

<section class="stack" data-page={name} hidden={!shown} aria-labelledby="{name}-title">
  <header>
    <h2 id="{name}-title" tabindex="-1" {@attach enter}>{PAGES[name].title}</h2>
    <p class="quiet">{PAGES[name].about}</p>
  </header>
  {#if shown || visited}{@render children()}{/if}
</section>

<style>
  section {
    gap: 16px;
  }
  h2 {
    margin-bottom: 2px;
    font-size: 1.5em;
    letter-spacing: -0.01em;
    outline: none;
  }
</style>
