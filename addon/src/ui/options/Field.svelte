<!-- A labelled box for one edited value, with its token. -->
<script lang="ts">
  import { braced } from '@standin/core/text';
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import type { Edits } from './edits.svelte.ts';

  let {
    name,
    label,
    token,
    edits,
    children,
    ...attributes
  }: { name: string; label: string; token?: string; edits: Edits; children?: Snippet } & HTMLInputAttributes = $props();

  const id = $props.id();
</script>

<div class="field">
  <div class="heading">
    <label for={id}>{label}</label>
    {#if token}<span class="token" title={braced(token)}>{braced(token)}</span>{/if}
  </div>
  <div class="row">
    <input
      {id}
      {name}
      spellcheck="false"
      autocomplete="off"
      {...attributes}
      bind:value={() => edits.get(name), (value) => edits.set(name, value)}
    />
    {@render children?.()}
  </div>
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    align-content: end;
  }
  .heading {
    display: flex;
    gap: 8px;
    align-items: baseline;
    justify-content: space-between;
  }
  label {
    flex: none;
    max-width: 100%;
    font-weight: 500;
  }
  input {
    min-width: 0;
  }
  .token {
    overflow: hidden;
    color: var(--quiet);
    font:
      0.8em ui-monospace,
      monospace;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
