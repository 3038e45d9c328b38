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
  const answer = (allow: boolean) => attempt.run(() => host.answerApproval({ id, allow, only }));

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
  {:else}
    <h2 id="question">{question.action}?</h2>
    <p>On <strong>{siteName(question.site)}</strong>. {question.reason}</p>
  {/if}
  <Notice message={attempt.problem?.message} />
  <div class="row">
    <button class="grow" onclick={() => answer(false)}>Refuse</button>
    <button class="grow primary" disabled={!armed || !only.length} onclick={() => answer(true)}>
      {question.kind === 'choice' ? 'Use this one' : 'Allow'}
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
