<script lang="ts">
  import type { Legend } from '@standin/core/protocol/task';
  import { renderMarkdown } from './markdown.ts';

  let { text, legend }: { text: string; legend: Legend } = $props();
</script>

<div class="answer" {@attach (element) => element.replaceChildren(renderMarkdown(text, legend))}></div>

<style>
  .answer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .answer :global(:is(ul, ol, blockquote, pre)) {
    margin: 0;
  }
  .answer :global(:is(ul, ol)) {
    padding-left: 20px;
  }
  .answer :global(:is(h1, h2, h3, h4, h5, h6)) {
    margin: 0;
    font-size: 1em;
  }
  .answer :global(pre) {
    white-space: pre-wrap;
  }
  .answer :global(table) {
    border-collapse: collapse;
  }
  .answer :global(:is(th, td)) {
    padding: 4px 8px;
    border: 1px solid var(--line);
    text-align: start;
  }
</style>
