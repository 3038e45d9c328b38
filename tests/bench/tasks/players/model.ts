import { serve } from '../../../support/serve.ts';
import { isWarmUp } from '../reading.ts';
import { countedIn, ollamaWith, send } from './ollama.ts';

/** A real model, behind a proxy that changes nothing and keeps each call. */
export async function modelPlayer({ model }) {
  const ollama = await ollamaWith(model);
  let calls = [];

  const proxy = await serve(({ method, url }, body, response) => {
    const chat = url === '/api/chat' && JSON.parse(body);
    const call = { chat };
    if (chat && !isWarmUp(chat)) calls.push(call);
    const onward = send(ollama.url + url, { method }, (reply) => {
      const pieces = [];
      const keep = () => {
        call.counted = countedIn(Buffer.concat(pieces).toString());
        call.reply = call.counted.reply;
      };
      if (chat) reply.on('data', (piece) => pieces.push(piece) && keep());
      reply.on('error', () => response.destroy()).pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    response.on('close', () => onward.destroy());
    onward.on('error', () => response.destroy()).end(body);
  });

  return {
    about: `The model ${model}`,
    patience: 1_200_000,
    begin(_task, _rig, into) {
      calls = into;
      return { serverUrl: proxy.url, model };
    },
    close: () => [proxy, ollama].forEach((server) => server.close()),
  };
}
