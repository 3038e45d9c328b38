<script lang="ts">
  import { Failure } from '@standin/core/failure';
  import { SIZE_LIMITS, sizeInWords } from '@standin/core/limits';
  import { Attempt, host, status } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import Restore from './Restore.svelte';
  import { bytesOf, download, today } from './transfer.ts';

  let { fileBytes }: { fileBytes: number } = $props();

  /** Files grow by a third in a backup, and the rest of it needs room too. */
  const MOST_FILE_BYTES = SIZE_LIMITS.backupOnPage.bytes * 0.625;

  const attempt = new Attempt();

  async function save() {
    if (fileBytes > MOST_FILE_BYTES)
      throw new Failure(
        'bad_input',
        `With over ${sizeInWords(MOST_FILE_BYTES)} of files, the backup is too large for the browser. Run \`standin vault export FILE\`.`,
      );
    const { file, damaged } = await host.exportVault();
    const name = `standin-${today()}.age`;
    download(name, bytesOf(file));
    if (!damaged.length) return `Saved as ${name}.`;
    throw new Failure(
      'vault_unreadable',
      `${name} lacks these files, which are damaged: ${damaged.join(', ')}. Remove them and add them again.`,
    );
  }
</script>

<div class="card stack">
  <h3>Export</h3>
  <p class="quiet">
    {status.lockable ? "Today's passphrase or your recovery key" : 'Only your recovery key'} restores it. Without Standin,
    <code>age -d</code> opens it with the recovery key.
  </p>
  <Notice message={attempt.problem?.message} />
  <div class="row">
    <button class="primary" disabled={attempt.busy} onclick={() => attempt.run(save)}>Export a backup</button>
    <span class="grow quiet" role="status">{attempt.busy ? 'Encrypting…' : attempt.note}</span>
  </div>
</div>
<Restore about="Adds what the vault lacks. Where an entry differs, both are kept." />
