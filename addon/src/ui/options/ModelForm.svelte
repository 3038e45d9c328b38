<script lang="ts">
  import { Attempt, host } from '../host.svelte.ts';
  import Notice from '../parts/Notice.svelte';

  const attempt = new Attempt();
  let settings = $state<Awaited<ReturnType<typeof host.getSettings>>>();
  let apiKey = $state('');
  let offered = $state.raw<string[]>([]);

  async function load() {
    settings = await host.getSettings();
    offered = [];
    offered = await host.listModels();
  }
  void attempt.run(load);

  async function save(key = apiKey || undefined) {
    await host.saveSettings({ ...$state.snapshot(settings), apiKey: key });
    apiKey = '';
    await load();
    return 'Saved.';
  }

  async function test() {
    await save();
    const { name, ms, remote, vision } = await host.testModel();
    return `${name} answered in ${(ms / 1000).toFixed(1)} s. It is ${remote ? 'remote' : 'on this computer'} and ${vision ? 'can' : 'cannot'} see pictures.`;
  }
</script>

<form class="card stack" aria-label="Model" onsubmit={attempt.submit(save)}>
  {#if settings}
    <div class="columns">
      <label class="field">
        Kind of server
        <select name="api" bind:value={settings.api}>
          <option value="ollama">Ollama</option>
          <option value="openai">OpenAI-compatible</option>
        </select>
      </label>
      <label class="field">
        Server URL <input
          name="serverUrl"
          type="url"
          placeholder={settings.defaultUrl}
          bind:value={settings.serverUrl}
        />
      </label>
      <label class="field">
        API key
        <input
          name="apiKey"
          type="password"
          autocomplete="off"
          placeholder={settings.hasApiKey ? 'Saved in the vault' : 'If the server wants one'}
          bind:value={apiKey}
        />
      </label>
      <label class="field">
        Model
        <select name="model" bind:value={settings.model}>
          {#if !offered.includes(settings.model)}<option value={settings.model}>
              {settings.model}{attempt.busy ? '' : ' (not found)'}
            </option>{/if}
          {#each offered as name (name)}<option>{name}</option>{/each}
        </select>
      </label>
      <label class="field">
        Step limit <input name="stepLimit" type="number" required min="1" max="999" bind:value={settings.stepLimit} />
      </label>
      <label class="field">
        Redacted screenshots
        <select name="pictures" bind:value={settings.pictures}>
          <option value="auto">When needed</option>
          <option value="always">At every step</option>
          <option value="never">Never</option>
        </select>
      </label>
    </div>
    <p class="quiet">
      Save a new server to list its models. An OpenAI-compatible URL ends in /v1 for llama.cpp and in /api for Open
      WebUI.
    </p>
  {/if}
  <Notice message={attempt.problem?.message} />
  <div class="row">
    <button class="primary" disabled={attempt.busy || !settings}>Save</button>
    <button type="button" disabled={attempt.busy || !settings} onclick={() => attempt.run(test)}>Test</button>
    <span class="grow quiet" role="status">{attempt.busy ? 'Waiting for the server…' : attempt.note}</span>
    {#if settings?.hasApiKey}<button type="button" class="link" onclick={() => attempt.run(() => save(''))}>
        Remove the key
      </button>{/if}
  </div>
</form>
