<script lang="ts">
  import type { Task } from '@standin/core/protocol/task';
  import { host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import Answer from './Answer.svelte';
  import Approval from './Approval.svelte';
  import SaveRecipe from './SaveRecipe.svelte';
  import Steps from './Steps.svelte';

  let { task }: { task: Task } = $props();

  const ENDINGS = { done: 'Done', failed: 'Not done', stopped: 'Stopped', needs_user: 'Needs you' };
  const calls = $derived(task.usage.model_calls);
  const canUndo = $derived(
    task.steps.some((step) => step.calls.some(({ name, ok }) => name === 'fill' && (ok || task.mode === 'do'))),
  );
</script>

<section class="card stack" aria-label="Task" data-status={task.status}>
  <div class="row">
    <div class="grow">
      <h2 title={task.text}>{task.text}</h2>
      <p class="state quiet" role="status">
        <span class="dot {task.status}"></span>
        {#if task.status === 'running'}
          {task.activity}…
        {:else}
          {ENDINGS[task.status]}
          {#if calls}· {(task.usage.total_ms / 1000).toFixed(1)} s · {calls} model {calls === 1 ? 'call' : 'calls'}{/if}
        {/if}
      </p>
    </div>
    {#if task.status === 'running'}
      <button
        class="danger"
        onclick={() => host.stopTask({})}
        {@attach (stop) => void (document.activeElement === document.body && stop.focus())}
      >
        Stop
      </button>
    {:else}
      {#if canUndo}<button onclick={() => host.startTask({ mode: 'undo', tab: task.tab })}>
          Undo{task.mode === 'do' ? ' Fill' : ''}
        </button>{/if}
      <button class="link" onclick={() => host.clearTask()}>Clear</button>
    {/if}
  </div>
  {#if task.steps.length}<Steps {task} />{/if}
  {#if task.content}<Answer text={task.content} legend={task.legend} />{/if}
  {#if task.recipe}{#key task.id}<SaveRecipe text={task.recipe} open={task.mode === 'record'} />{/key}{/if}
  <Notice message={task.problem?.message} tone={task.status === 'stopped' ? 'plain' : 'bad'} />
</section>

{#if task.approval}
  {#key task.approval.id}<Approval {...task.approval} />{/key}
{/if}

<style>
  h2 {
    overflow: hidden;
    font-size: 1em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .dot {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 3px;
    border-radius: 50%;
    background: var(--quiet);
  }
  .dot.done,
  .dot.running {
    background: var(--accent);
  }
  .dot.failed {
    background: var(--bad);
  }
  @media (prefers-reduced-motion: no-preference) {
    .dot.running {
      animation: pulse 1.2s steps(2, jump-none) infinite;
    }
  }
  @keyframes pulse {
    to {
      opacity: 0.3;
    }
  }
</style>
