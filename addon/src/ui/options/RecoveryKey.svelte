<script lang="ts">
  import { Attempt } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';

  let { recoveryKey, onKept }: { recoveryKey: string; onKept: () => void } = $props();

  const attempt = new Attempt();
  let kept = $state(false);

  const copy = () => attempt.run(() => navigator.clipboard.writeText(recoveryKey).then(() => 'Copied'));
</script>

<section class="card stack">
  <h2>Keep your recovery key</h2>
  <p class="quiet">
    It opens the vault and its backups if all else is lost. It is shown this once, and nobody can send it to you again.
  </p>
  <div class="row">
    <output class="grow" aria-label="Recovery key"><code>{recoveryKey}</code></output>
    <button onclick={copy} {@attach (button) => button.focus()}>{attempt.note || 'Copy'}</button>
  </div>
  <Notice message={attempt.problem?.message} />
  <label class="row"><input type="checkbox" bind:checked={kept} /> I have put it somewhere safe</label>
  <div><button class="primary" disabled={!kept} onclick={onKept}>Continue</button></div>
</section>
