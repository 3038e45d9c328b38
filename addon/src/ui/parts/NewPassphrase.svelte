<!-- Two boxes for a new passphrase. Their form cannot be sent until they agree. -->
<script lang="ts">
  let { value = $bindable(), label = 'New passphrase' }: { value: string; label?: string } = $props();

  let again = $state('');
  $effect(() => {
    if (!value) again = '';
  });
</script>

<div class="columns">
  <label class="field">
    {label}
    <input name="passphrase" type="password" autocomplete="new-password" required minlength="8" bind:value />
  </label>
  <label class="field">
    The same again
    <input
      name="again"
      type="password"
      autocomplete="new-password"
      required
      bind:value={again}
      {@attach (input) => input.setCustomValidity(again === value ? '' : 'The two passphrases differ.')}
    />
  </label>
</div>
