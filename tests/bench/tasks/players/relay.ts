import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { waitFor } from '../../../support/rig.ts';
import { addedTo, pictureOf } from '../reading.ts';
import { transcribe } from '../report.ts';
import { seat } from './seat.ts';

const HOUR = 3_600_000;

/** Writes what is new in each request to `N.prompt.txt`, with its picture as `N.png`, and waits for `N.reply.txt`. */
export function relayPlayer({ relay: folder }) {
  mkdirSync(folder, { recursive: true });
  if (readdirSync(folder).some((name) => /^(\d+\.reply\.txt|finished)$/.test(name)))
    throw new Error(`${folder} holds the replies of another run. Give an empty folder.`);
  let count = 0;
  let earlier;

  async function pass(chat) {
    const number = ++count;
    const path = (ending) => join(folder, `${number}.${ending}`);
    const picture = pictureOf(chat);
    if (picture) await sharp(Buffer.from(picture, 'base64')).toFile(path('png'));
    writeFileSync(path('part'), transcribe(addedTo(earlier, chat)) + (picture ? `=== picture: ${path('png')}\n` : ''));
    renameSync(path('part'), path('prompt.txt'));
    earlier = chat;
    return waitFor(() => existsSync(path('reply.txt')) && readFileSync(path('reply.txt'), 'utf8'), HOUR);
  }

  return {
    about: 'Model-played through the relay, with estimated tokens',
    patience: HOUR,
    begin(_, rig, calls) {
      earlier = undefined;
      return seat(rig, calls, pass);
    },
    close: () => writeFileSync(join(folder, 'finished'), ''),
  };
}
