import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeFrame, frameReader } from './frames.ts';

test('messages survive being cut anywhere', () => {
  fc.assert(
    fc.property(fc.array(fc.jsonValue()), fc.integer({ min: 1, max: 50 }), (messages, size) => {
      const bytes = Buffer.concat(messages.map(encodeFrame));
      const read = frameReader();
      const received = [];
      for (let at = 0; at < bytes.length; at += size) received.push(...read(bytes.subarray(at, at + size)));
      expect(JSON.stringify(received)).toBe(JSON.stringify(messages));
    }),
    { seed: 7 },
  );
});

test('a frame past the limit is refused from its header', () => {
  expect(() => frameReader()(Buffer.from('hello'))).toThrow('64 MiB');
});
