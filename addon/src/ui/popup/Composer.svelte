<script lang="ts">
  import type { AgentRequest, Place } from '@standin/core/protocol/task';
  import browser from 'webextension-polyfill';
  import { Attempt, host, status } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';

  interface Props {
    profiles: { id: string; name: string }[];
    place: () => Promise<Place>;
    mode: AgentRequest['mode'];
    text: string;
    profile: string | undefined;
  }
  let { profiles, place, mode = $bindable(), text = $bindable(), profile = $bindable() }: Props = $props();

  const MODES = {
    do: { label: 'Do', hint: 'What should Standin do on this page?', button: 'Start' },
    ask: { label: 'Ask', hint: 'Ask about this page. Nothing in it will change.', button: 'Ask' },
  };

  const attempt = new Attempt();
  const answered = $derived(status.task?.mode === 'ask' && status.task.status === 'done' ? status.task : undefined);
  const start = attempt.submit(async () => {
    const here = await place();
    await host.startTask({ ...here, mode, text, followUp: answered !== undefined && answered.tab === here.tab });
  });

  // The model loads while the rest is typed. If it cannot, the task says why.
  let warming: Promise<void> | undefined;
  const warm = () => (warming ??= host.warmModel().catch(() => undefined));

  const fill = () => attempt.run(async () => void (await host.startTask({ ...(await place()), mode: 'fill' })));
  const shortcut = browser.commands.getAll().then((all) => all.find(({ name }) => name === 'fill')?.shortcut);

  function startOnEnter(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) start(event);
  }
</script>

<form class="stack" onsubmit={start}>
  <textarea
    rows="3"
    aria-label="Task or question"
    placeholder={mode === 'ask' && answered ? 'Ask a follow-up, or Clear to start afresh.' : MODES[mode].hint}
    oninput={warm}
    bind:value={text}
    onkeydown={startOnEnter}
    {@attach (box) => (box.focus(), box.select())}></textarea>
  <div class="row">
    <div class="modes" role="radiogroup" aria-label="Mode">
      {#each Object.entries(MODES) as [value, { label }] (value)}
        <label><input class="unseen" type="radio" name="mode" {value} bind:group={mode} />{label}</label>
      {/each}
    </div>
    <div class="grow">
      {#if profiles.length}
        <select aria-label="Profile" bind:value={profile}>
          {#each profiles as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      {/if}
    </div>
    <button class="primary" disabled={attempt.busy || !text.trim()}>{MODES[mode].button}</button>
  </div>
  {#if profiles.length}
    <button type="button" class="fill row" disabled={attempt.busy} onclick={fill}>
      <span>Fill this form</span>
      {#await shortcut then keys}<kbd class="quiet">{keys}</kbd>{/await}
    </button>
  {/if}
  <Notice message={attempt.problem?.message} />
</form>

<style>
  form {
    gap: 8px;
  }
  textarea {
    padding: 10px 12px;
    border-radius: 12px;
    resize: none;
  }
  textarea:focus-visible {
    outline-offset: -1px;
  }
  .fill {
    justify-content: space-between;
    border-color: var(--line);
    color: var(--accent);
  }
  kbd {
    font:
      400 0.86em system-ui,
      sans-serif;
  }
  .modes {
    display: flex;
    padding: 3px;
    border-radius: 9px;
    background: var(--line);
  }
  .modes label {
    padding: 5px 14px;
    border-radius: 7px;
    color: var(--text);
    font-weight: 600;
    cursor: pointer;
  }
  .modes label:has(:checked) {
    background: var(--card);
    color: var(--accent);
  }
  .modes label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
</style>
