import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Failure } from '../failure.ts';
import { chunked } from './chunks.ts';
import { CHROMIUM_ID, CHROMIUM_KEY } from './names.ts';
import { connect } from './rpc.ts';

const api = { echo: [z.string(), z.string()] };

/** Two peers over a wire that carries UTF-8, as a browser's does. */
function pair(echo, calls = api) {
  const ends = [{}, {}];
  const sizes = [];
  const channel = (i) =>
    chunked({
      send(message) {
        const bytes = Buffer.from(JSON.stringify(message));
        sizes.push(bytes.length);
        queueMicrotask(() => ends[1 - i].receive(JSON.parse(bytes.toString())));
      },
      listen: (receive, close) => Object.assign(ends[i], { receive, close }),
    });
  connect(channel(0), { serves: api, handlers: { echo }, calls: {} });
  return { ...connect(channel(1), { serves: {}, handlers: {}, calls }), end: ends[1], sizes };
}

test('a long message arrives whole, in pieces that a browser accepts', async () => {
  const { remote, sizes } = pair((text) => text);
  const text = '😀"\u0001語'.repeat(300_000);
  expect((await remote.echo(text)) === text).toBe(true);
  expect(Math.max(...sizes)).toBeLessThan(2 ** 20);
});

test('parameters, results and method names are checked where they arrive', async () => {
  await expect(pair((text) => text).remote.echo(5)).rejects.toMatchObject({ code: 'bad_input' });
  await expect(pair(() => 5).remote.echo('a')).rejects.toMatchObject({ code: 'bad_message' });
  await expect(pair(() => '', { constructor: api.echo }).remote.constructor('a')).rejects.toMatchObject({
    code: 'bad_message',
  });
});

test('a failure keeps its code, and closing fails the calls in flight', async () => {
  await expect(
    pair(() => Promise.reject(new Failure('vault_locked', 'Locked.'))).remote.echo(''),
  ).rejects.toMatchObject({ code: 'vault_locked' });
  const { remote, end } = pair(() => new Promise(() => {}));
  const call = remote.echo('');
  end.close();
  await expect(call).rejects.toMatchObject({ code: 'disconnected' });
});

test("Chromium's id follows from the key", () => {
  const digest = createHash('sha256').update(CHROMIUM_KEY, 'base64').digest('hex').slice(0, 32);
  expect(digest.replace(/./g, (digit) => 'abcdefghijklmnop'[parseInt(digit, 16)])).toBe(CHROMIUM_ID);
});
