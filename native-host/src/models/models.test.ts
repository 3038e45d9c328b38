import { describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../../../tests/support/serve.ts';
import { defaultServerUrl, endpointOf } from './choose.ts';
import { ollamaModel } from './ollama.ts';
import { openAiModel } from './openai.ts';
import { downloadChecked, sha256 } from './starter/download.ts';
import { quantise } from './starter/gguf.ts';

async function server(handle) {
  const requests = [];
  const { url, close } = await serve((request, body, response) =>
    handle(response, requests.push({ url: request.url, headers: request.headers, body: body && JSON.parse(body) })),
  );
  onTestFinished(close);
  return { url, requests, name: 'm', signal: new AbortController().signal };
}

async function chat(model) {
  let reply = '';
  for await (const { text } of model.chat({
    messages: [{ role: 'user', text: 'Hi', picture: { jpeg: 'AAAA' } }],
    schema: { type: 'object' },
    context: 4096,
    maxTokens: 9,
  }))
    reply += text;
  return reply;
}

const ollamaLine = (content, done) => `${JSON.stringify({ message: { content }, done })}\n`;
const event = (content, finish_reason = null) =>
  `data: ${JSON.stringify({ choices: [{ delta: { content }, finish_reason }] })}\n\n`;

describe.each([
  ['Ollama', ollamaModel, ollamaLine('He', false), ollamaLine('llo', true), '{"error":"out of memory"}\n'],
  [
    'an OpenAI-compatible server',
    openAiModel,
    event('He'),
    `${event('llo', 'stop')}data: [DONE]\n\n`,
    'data: {"error":{"message":"out of memory"}}\n\n',
  ],
])('%s', (_, create, first, last, error) => {
  test('streams a reply, after waiting out a busy server', async () => {
    const endpoint = await server((response, count) =>
      count === 1 ? response.writeHead(503, { 'retry-after-ms': '5' }).end() : response.end(first + last),
    );
    expect(await chat(create({ ...endpoint, apiKey: 'k' }))).toBe('Hello');
    expect(endpoint.requests[1].headers.authorization).toBe('Bearer k');
  });

  test.each([
    ['a stream that ends early', (response) => response.end(first), 'broke off'],
    ['an error in the stream', (response) => response.end(first + error), 'out of memory'],
    ['a wrong key', (response) => response.writeHead(401).end(), 'API key'],
    ['a missing model', (response) => response.writeHead(404).end(), '"m"'],
    ['a redirect', (response) => response.writeHead(307, { location: '/elsewhere' }).end(), '307'],
  ])('reports %s, and does not try again', async (_, handle, words) => {
    const endpoint = await server(handle);
    await expect(chat(create(endpoint))).rejects.toThrow(words);
    expect(endpoint.requests).toHaveLength(1);
  });

  test('is aborted before the server has sent its headers', async () => {
    const stop = new AbortController();
    const endpoint = await server(() => stop.abort(new Error('Stopped')));
    await expect(chat(create({ ...endpoint, signal: stop.signal }))).rejects.toThrow('Stopped');
  });
});

test('Ollama is told never to cut a prompt', async () => {
  const endpoint = await server((response) => response.end(ollamaLine('', true)));
  await chat(ollamaModel(endpoint));
  expect(endpoint.requests[0].body).toMatchObject({
    truncate: false,
    shift: false,
    format: { type: 'object' },
    options: { num_ctx: 4096 },
    messages: [{ images: ['AAAA'] }],
  });
});

test('a key goes only to the server that it was saved for', () => {
  const keyFor = (serverUrl) => endpointOf({ serverUrl }, { apiKeys: { 'https://a.example': 'k' } }).apiKey;
  expect(['https://a.example/api/', 'http://a.example', 'https://b.example'].map(keyFor)).toEqual([
    'k',
    undefined,
    undefined,
  ]);
});

test.each([
  ['', 'http://127.0.0.1:11434'],
  ['0.0.0.0', 'http://127.0.0.1:11434'],
  [':8080', 'http://127.0.0.1:8080'],
  ['[::1]', 'http://[::1]:11434'],
  ['https://gpu.example/ollama/', 'https://gpu.example/ollama'],
])('OLLAMA_HOST=%s', (setting, url) => expect(defaultServerUrl(setting)).toBe(url));

test('a download is refused unless its checksum is right', async () => {
  const { url } = await server((response) => response.end('weights'));
  const shares = [];
  expect(String(await downloadChecked(url, sha256([Buffer.from('weights')]), (share) => shares.push(share)))).toBe(
    'weights',
  );
  expect(shares).toEqual([1]);
  await expect(downloadChecked(url, sha256([]), () => {})).rejects.toThrow('not the file');
});

test('Q8_0 keeps each weight to within half a step', () => {
  const weights = Float32Array.from({ length: 32 }, (_, i) => Math.sin(i) * 0.3);
  const block = quantise(weights);
  const half = block.readUInt16LE();
  const scale = 2 ** ((half >> 10) - 15) * (1 + (half & 1023) / 1024);
  weights.forEach((weight, i) =>
    expect(Math.abs(block.readInt8(2 + i) * scale - weight)).toBeLessThanOrEqual(scale / 2),
  );
});
