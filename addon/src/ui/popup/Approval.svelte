<script lang="ts">
  import type { Question } from '@standin/core/protocol/task';
  import { siteName } from '@standin/core/view/site';
  import { onMount } from 'svelte';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';

  let { id, question }: { id: string; question: Question } = $props();

  const attempt = new Attempt();
  const answer = (allow: boolean) => attempt.run(() => host.answerApproval({ id, allow }));

  // A click meant for the last question must not land on this one.
  let armed = $state(false);
  onMount(() => void setTimeout(() => (armed = true), 400));
</script>

<div class="card stack" role="alertdialog" aria-labelledby="question" tabindex="-1" {@attach (sheet) => sheet.focus()}>
  {#if question.kind === 'form'}
    <h2 id="question">Give these details to {siteName(question.site)}?</h2>
    <dl>
      {#each question.values as { token, label, value } (token)}
        <dt class="quiet">{label}</dt>
        <dd>{value}</dd>
      {/each}
    </dl>
    <p class="quiet">
      {question.remember
        ? 'Standin will not ask again for these on this site.'
        : 'Anyone can publish a form here, so this holds for this form only.'}
    </p>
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
    <button class="grow primary" disabled={!armed} onclick={() => answer(true)}>Allow</button>
  </div>
</div>

<style>
  .card {
    border-color: var(--warn);
    outline: none;
    gap: 10px;
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 3px 14px;
    align-items: baseline;
    margin: 0;
  }
  dd {
    margin: 0;
  }
  blockquote {
    margin: 0;
    padding: 8px 10px;
    border-radius: 8px;
    background: var(--page);
    white-space: pre-wrap;
  }
</style>
