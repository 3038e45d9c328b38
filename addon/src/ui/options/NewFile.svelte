<script lang="ts">
  import { Failure } from '@standin/core/failure';
  import { MAX_FILE_BYTES } from '@standin/core/items';
  import { sizeInWords } from '@standin/core/limits';
  import { MAX_NAME_LENGTH } from '@standin/core/profile';
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';
  import { contents } from './contents.svelte.ts';
  import FilePicker from './FilePicker.svelte';
  import { base64Of } from './transfer.ts';

  let { onClose }: { onClose: (outcome?: string) => void } = $props();

  const attempt = new Attempt();
  let name = $state('');
  let chosen = $state.raw<{ fileName: string; file: string }>();

  async function read(file: File) {
    chosen = undefined;
    chosen = { fileName: file.name, file: await base64Of(file, 'file') };
  }

  async function save() {
    if (!chosen) throw new Failure('bad_input', 'Choose the file to add.');
    await host.addFile({ name, ...chosen });
    await contents.reload();
    onClose(`Saved ${name}.`);
  }
</script>

<form class="stack" aria-label="File" onsubmit={attempt.submit(save)}>
  <div class="columns">
    <label class="field">
      Name
      <input
        name="name"
        autocomplete="off"
        placeholder="CV"
        required
        maxlength={MAX_NAME_LENGTH}
        bind:value={name}
        {@attach (input) => input.focus()}
      />
    </label>
  </div>
  <FilePicker
    label="Choose the file…"
    chosen={chosen?.fileName ?? `Up to ${sizeInWords(MAX_FILE_BYTES)}`}
    onPick={(file) => attempt.run(() => read(file))}
  />
  <Notice message={attempt.problem?.message} />
  <div class="row">
    <button class="primary" disabled={attempt.busy}>Save</button>
    <button type="button" onclick={() => onClose()}>Cancel</button>
  </div>
</form>
