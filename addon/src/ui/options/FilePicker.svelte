<!-- A button that asks for a file. The input is emptied each time, so that a mended file can be chosen again. -->
<script lang="ts">
  let {
    label,
    accept,
    chosen,
    onPick,
  }: { label: string; accept?: string; chosen?: string; onPick: (file: File) => void } = $props();

  let input = $state<HTMLInputElement>();

  function pick() {
    const file = input?.files?.[0];
    if (file) onPick(file);
    if (input) input.value = '';
  }
</script>

<div class="row">
  <input type="file" hidden {accept} onchange={pick} bind:this={input} />
  <button type="button" onclick={() => input?.click()}>{label}</button>
  <span class="grow quiet">{chosen}</span>
</div>
