import { Readable } from 'node:stream';
import { Failure, problemOf } from '@standin/core/failure';
import { isStarter } from '@standin/core/settings';
import type { CreateRequest } from 'ollama/browser';
import type { Endpoint } from './model.ts';
import { ollamaClient, ollamaFetch } from './ollama.ts';
import { convert } from './starter/convert.ts';
import { downloadStarter, sha256, type Progress } from './starter/download.ts';

/** SmolVLM's chat format, in Ollama's template language. */
const TEMPLATE = `<|im_start|>{{ range $i, $m := .Messages }}{{ if eq .Role "system" }}System{{ else if eq .Role "user" }}User{{ else }}Assistant{{ end }}: {{ .Content }}
{{- if or (ne .Role "assistant") (gt (len (slice $.Messages $i)) 1) }}<end_of_utterance>
{{ end }}{{ if and (ne .Role "assistant") (eq (len (slice $.Messages $i)) 1) }}Assistant:{{ end }}{{ end }}`;

async function buildStarter(endpoint: Endpoint, progress: Progress): Promise<void> {
  const sources = await downloadStarter(progress);
  progress('Converting', 1);
  const files: Record<string, string> = {};
  for (const [name, pieces] of Object.entries(convert(sources))) {
    progress('Handing to Ollama', 1);
    files[name] = `sha256:${sha256(pieces)}`;
    const body = Readable.from(pieces.filter((piece) => piece.length));
    await ollamaFetch(endpoint)(`${endpoint.url}/api/blobs/${files[name]}`, { method: 'POST', body, duplex: 'half' });
  }
  const request = { model: endpoint.name, files, template: TEMPLATE } as CreateRequest;
  await ollamaClient(endpoint).create({ ...request, stream: false });
}

async function pullFromLibrary(endpoint: Endpoint, progress: Progress): Promise<void> {
  const layers = new Map<string, { total: number; completed: number }>();
  for await (const { digest, total = 0, completed = 0 } of await ollamaClient(endpoint).pull({
    model: endpoint.name,
    stream: true,
  })) {
    if (digest) layers.set(digest, { total, completed });
    const sum = (key: 'total' | 'completed') => [...layers.values()].reduce((bytes, layer) => bytes + layer[key], 0);
    progress('Downloading', sum('completed') / (sum('total') || 1));
  }
}

/** Gives Ollama the endpoint's model. */
export async function pullModel(endpoint: Endpoint, progress: Progress): Promise<void> {
  await ollamaClient(endpoint).list();
  await (isStarter(endpoint.name) ? buildStarter : pullFromLibrary)(endpoint, progress).catch((error: unknown) => {
    if (error instanceof Failure) throw error;
    throw new Failure(
      'model_failed',
      `Ollama could not get "${endpoint.name}" (${problemOf(error).message}). Check the name and the network.`,
    );
  });
}
