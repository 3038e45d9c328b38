<script lang="ts">
  import type { Task } from '@standin/core/protocol/task';
  import Revealed from '../parts/Revealed.svelte';

  let { task }: { task: Task } = $props();

  const running = $derived(task.status === 'running');

  function followEnd(list: HTMLElement) {
    void task;
    list.scrollTop = list.scrollHeight;
  }
</script>

<!-- A box that scrolls must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ol aria-label="Steps" tabindex="0" class={{ short: task.approval, over: !running }} {@attach followEnd}>
  {#each task.steps as { thought, calls, picture }, i (i)}
    <li>
      {#if thought}<p class="quiet">
          <Revealed text={thought} legend={task.legend} />{picture ? ' (with a picture)' : ''}
        </p>{/if}
      {#each calls.filter(({ name }) => name !== 'finish' && name !== 'answer') as { title, ok, result }, j (j)}
        <p class={['call', { failed: ok === false }]}>
          <span
            class="sign"
            role="img"
            aria-label={ok ? 'Done' : ok === undefined && running ? 'Under way' : 'Not done'}
          >
            {ok ? '✓' : ok === undefined && running ? '›' : '✕'}
          </span>
          <span>
            <Revealed text={title} legend={task.legend} />
            {#if ok === false && result}<span class="why quiet">
                <Revealed text={result} legend={task.legend} />
              </span>{/if}
          </span>
        </p>
      {/each}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 8px;
    max-height: 210px;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
  ol.over {
    max-height: 130px;
  }
  ol.short {
    max-height: 64px;
  }
  li {
    display: grid;
    gap: 2px;
  }
  .call {
    display: grid;
    grid-template-columns: 18px 1fr;
  }
  .sign {
    color: var(--accent);
    font-weight: 700;
  }
  .failed .sign {
    color: var(--bad);
  }
  .why {
    display: block;
  }
</style>
