import { z } from 'zod';
import type { Channel } from './rpc.ts';

/** Browsers close the port on a message over 1 MiB from the host. A character takes up to six bytes as JSON. */
const CHUNK_LENGTH = 170_000;

const Chunk = z.object({ chunk: z.string(), last: z.boolean() });

/** Sends long messages in pieces, and joins the pieces that it receives. */
export function chunked(channel: Channel): Channel {
  return {
    send(message) {
      const json = JSON.stringify(message);
      if (json.length <= CHUNK_LENGTH) return channel.send(message);
      for (let at = 0; at < json.length;) {
        // Half of a surrogate pair would not survive the browser's UTF-8 decoder.
        const end = at + CHUNK_LENGTH - (/[\ud800-\udbff]/.test(json.charAt(at + CHUNK_LENGTH - 1)) ? 1 : 0);
        channel.send({ chunk: json.slice(at, end), last: end >= json.length });
        at = end;
      }
    },
    listen(receive, close) {
      const pieces: string[] = [];
      channel.listen((message) => {
        const { data } = Chunk.safeParse(message);
        if (!data) return receive(message);
        pieces.push(data.chunk);
        if (data.last) receive(JSON.parse(pieces.splice(0).join('')));
      }, close);
    },
  };
}
