<script lang="ts">
  import type { Question } from '@standin/core/protocol/task';
  import { siteName } from '@standin/core/view/site';
  import { onMount, untrack } from 'svelte';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import Sheet from './Sheet.svelte';

  let { id, question }: { id: string; question: Question } = $props();

  const attempt = new Attempt();
  let only = $state.raw(
    untrack(() => (question.kind === 'form' ? question.rows.flatMap(({ ticked }, i) => (ticked ? [i] : [])) : [0])),
  );
  let text = $state('');
  const answer = (allow: boolean) => attempt.run(() => host.answerApproval({ id, allow, only, text }));

  const BUTTONS: Partial<Record<Question['kind'], [no: string, yes: string]>> = {
    choice: ['Refuse', 'Use this one'],
    ask: ['End the task', 'Answer'],
    hand_off: ['Give up', 'I have done it'],
  };
  const [no, yes] = $derived(BUTTONS[question.kind] ?? ['Refuse', 'Allow']);
  const ready = $derived(question.kind === 'ask' ? text.trim() !== '' : only.length > 0);

  // A click meant for the last question must not land on this one.
  let armed = $state(false);
  onMount(() => void setTimeout(() => (armed = true), 400));
</script>

<div class="card stack" role="alertdialog" aria-labelledby="question" tabindex="-1" {@attach (sheet) => sheet.focus()}>
  {#if question.kind === 'form'}
    {const [site, other] = $derived([...new Set(question.rows.map((row) => siteName(row.site)))])}
    <h2 id="question">Give these details to {other ? 'these sites' : site}?</h2>
    <Sheet rows={question.rows} bind:only />
  {:else if question.kind === 'choice'}
    <h2 id="question">Which {question.of} for {siteName(question.site)}?</h2>
    <div class="options" role="radiogroup" aria-labelledby="question">
      {#each question.options as option, i (i)}
        <label class="row">
          <input type="radio" name="option" checked={only[0] === i} onchange={() => (only = [i])} />{option}
        </label>
      {/each}
    </div>
  {:else if question.kind === 'text'}
    <h2 id="question">Give this to {siteName(question.site)}?</h2>
    <p class="quiet">It holds personal data, and would go into “{question.field || 'a field with no name'}”.</p>
    <blockquote>{question.text}</blockquote>
  {:else if question.kind === 'ask'}
    <h2 id="question">The model asks</h2>
    <blockquote>{question.text}</blockquote>
    <input
      aria-label="Your answer"
      bind:value={text}
      onkeydown={({ key }) => key === 'Enter' && ready && answer(true)}
    />
    <p class="quiet">It reads your answer with personal data masked. Never give a password here.</p>
  {:else if question.kind === 'hand_off'}
    <h2 id="question">Over to you on {siteName(question.site)}</h2>
    <blockquote>{question.text}</blockquote>
  {:else}
    <h2 id="question">{question.action}?</h2>
    <p>
      {#if !question.leaves}On <strong>{siteName(question.site)}</strong>.{/if}
      {question.reason}
    </p>
  {/if}
  <Notice message={attempt.problem?.message} />
  <div class="row">
    <button class="grow" onclick={() => answer(false)}>{no}</button>
    <button class="grow primary" disabled={!armed || !ready} onclick={() => answer(true)}>
      {yes}
    </button>
  </div>
</div>

<style>
  .card {
    border-color: var(--warn);
    outline: none;
    gap: 10px;
  }
  .options {
    max-height: 220px;
    overflow-y: auto;
  }
  blockquote {
    margin: 0;
    padding: 8px 10px;
    border-radius: 8px;
    background: var(--page);
    white-space: pre-wrap;
  }
</style>
