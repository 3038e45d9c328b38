<script lang="ts">
  import Brand from '../parts/Brand.svelte';
  import Ready from '../parts/Ready.svelte';
  import Sightings from './Sightings.svelte';

  const query = new URLSearchParams(location.search);
  const preview = query.has('tab')
    ? { tab: Number(query.get('tab')), profile: query.get('profile') ?? undefined }
    : undefined;
</script>

<main class="sheet stack">
  <header class="stack">
    <Brand size={36} title={preview ? 'What a model would see' : 'What the model saw'} />
    <p class="quiet">
      {preview
        ? 'No model was called, and nothing has left this computer.'
        : 'Exactly what each call of the latest task added to the prompt.'}
    </p>
  </header>
  <Ready><Sightings {preview} /></Ready>
</main>

<style>
  main {
    max-width: 1280px;
  }
  header {
    gap: 6px;
  }
</style>
