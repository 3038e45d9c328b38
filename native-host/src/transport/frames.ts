import type { Readable, Writable } from 'node:stream';
import { Failure } from '@standin/core/failure';
import type { Channel } from '@standin/core/protocol/rpc';

/** The most that Chromium sends in one message. */
const MAX_FRAME = 64 * 1024 * 1024;

/** A native-messaging frame: a byte count, then JSON. The count is native-endian, which is little wherever browsers run. */
export function encodeFrame(message: unknown): Buffer {
  const frame = Buffer.from(`    ${JSON.stringify(message)}`);
  frame.writeUInt32LE(frame.length - 4);
  return frame;
}

/** Returns a function that takes bytes as they come, and gives the messages that they complete. Throws on a bad frame. */
export function frameReader(): (bytes: Buffer) => unknown[] {
  let pieces: Buffer[] = [];
  let held = 0;
  let needed = 4;
  return (bytes) => {
    pieces.push(bytes);
    held += bytes.length;
    if (held < needed) return [];

    const messages: unknown[] = [];
    let rest = Buffer.concat(pieces);
    for (;;) {
      needed = 4 + (rest.length >= 4 ? rest.readUInt32LE() : 0);
      if (needed > MAX_FRAME) throw new RangeError('A message is over 64 MiB.');
      if (rest.length < needed) break;
      messages.push(JSON.parse(rest.toString('utf8', 4, needed)));
      rest = rest.subarray(needed);
    }
    [pieces, held] = [[rest], rest.length];
    return messages;
  };
}

export function streamChannel(input: Readable, output: Writable): Channel {
  return {
    send: (message) => void output.write(encodeFrame(message)),
    listen(receive, close) {
      const read = frameReader();
      const lost = () =>
        close(new Failure('disconnected', 'The browser has closed. Open it again, or use --headless.'));
      input.on('data', (bytes: Buffer) => {
        try {
          read(bytes).forEach((message) => receive(message));
        } catch {
          // After a bad frame there is no telling where the next one starts.
          input.destroy();
        }
      });
      input.on('close', lost).on('error', lost);
      output.on('error', lost);
    },
  };
}
