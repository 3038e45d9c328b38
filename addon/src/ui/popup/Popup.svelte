<script lang="ts">
  import { problemOf, type Problem } from '@standin/core/failure';
  import type { ModelInfo } from '@standin/core/protocol/host';
  import type { AgentRequest, Place } from '@standin/core/protocol/task';
  import { untrack } from 'svelte';
  import browser from 'webextension-polyfill';
  import { Attempt, host, status } from '../host.svelte.ts';
  import Brand from '../parts/Brand.svelte';
  import Notice from '../parts/Notice.svelte';
  import Ready from '../parts/Ready.svelte';
  import Composer from './Composer.svelte';
  import Recipes from './Recipes.svelte';
  import TaskCard from './TaskCard.svelte';

  const locking = new Attempt();
  let mode = $state<AgentRequest['mode']>('do');
  let text = $state('');
  let profile = $state<string>();
  let model = $state.raw<ModelInfo>();
  let modelProblem = $state.raw<Problem>();

  const { task, vault } = $derived(status);
  const profiles = $derived(vault?.state === 'open' ? vault.profiles : []);

  $effect(() => {
    if (!vault) return;
    host.describeModel().then(
      (info) => ([model, modelProblem] = [info, undefined]),
      (error: unknown) => ([model, modelProblem] = [undefined, problemOf(error)]),
    );
  });

  // A task that failed stays in the box, to be tried again. One that is done must not be one Enter from running twice.
  $effect(() => {
    if (task?.status === 'done' && task.text === untrack(() => text.trim())) text = '';
  });

  /** The tab under the popup. Opened in a tab of its own, the page works on the one named by `?tab=`. */
  async function place(): Promise<Place> {
    const named = new URLSearchParams(location.search).get('tab');
    const [active] = await browser.tabs.query({ active: true, currentWindow: true });
    return { tab: named ? Number(named) : active?.id, profile };
  }

  async function preview() {
    const query = Object.entries(await place()).flatMap(([key, value]) =>
      value === undefined ? [] : [[key, String(value)]],
    );
    await browser.tabs.create({ url: `/ui/seen.html?${new URLSearchParams(query)}` });
  }

  /** What was typed for a task may be as private as the vault. */
  const lock = () => locking.run(() => status.lock().then(() => void (text = '')));

  const openOptions = () => browser.runtime.openOptionsPage();
</script>

<main class="stack">
  <header class="row">
    <Brand />
    {#if model}
      <span class={['model', { remote: model.remote }]} title="{model.name} at {model.server}">
        <span class="name">{model.name}</span> · <strong>{model.remote ? 'Remote' : 'Local'}</strong>
      </span>
    {/if}
    {#if status.lockable}
      <button class="small" title="Locks the vault in every browser, and stops a running task" onclick={lock}>
        Lock
      </button>
    {/if}
  </header>
  <Notice message={locking.problem?.message} />

  <Ready>
    {#if task?.status !== 'running'}
      <Composer {profiles} {place} bind:mode bind:text bind:profile />
      {#if !task?.recipe}<Recipes {place} />{/if}
      {#if model?.remote}
        <Notice tone="warn" message="This model is not on this computer. Masked pages are sent to {model.server}." />
      {:else if !task}
        <Notice message={modelProblem?.message} />
      {/if}
      {#if !profiles.length && !task}
        <Notice tone="plain" message="Save your details, and Standin can fill them in without the model seeing them.">
          <button class="link" onclick={openOptions}>Add a profile</button>
        </Notice>
      {/if}
    {/if}
    {#if task}<TaskCard {task} />{/if}
  </Ready>

  <footer class="row">
    {#if task?.usage.model_calls}
      <button class="link" onclick={() => browser.tabs.create({ url: '/ui/seen.html' })}>What the model saw</button>
    {/if}
    {#if task?.status !== 'running'}<button class="link" onclick={preview}>Preview this page</button>{/if}
    <span class="grow"></span>
    <button class="link" onclick={openOptions}>Options</button>
  </footer>
</main>

<style>
  main {
    padding: 14px;
  }
  footer {
    gap: 16px;
    font-size: 0.93em;
  }
  .model {
    display: flex;
    gap: 4px;
    min-width: 0;
    max-width: 250px;
    padding: 2px 10px;
    border-radius: 99px;
    background: var(--tint);
    font-size: 0.86em;
    white-space: nowrap;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .remote {
    background: var(--warn-tint);
    color: var(--warn);
  }
</style>
