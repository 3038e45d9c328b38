import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openShop } from '@standin/installers/shop/server';
import { leaksIn, PERSON } from '../support/person.ts';
import { startRig, waitFor } from '../support/rig.ts';
import { startWiki } from '../support/wiki.ts';
import { attempt } from './attempt.ts';

/** Writes each request to `N.prompt.txt`, with its picture as `N.jpg`, and waits for `N.reply.txt`. */
function relayTo(folder) {
  let count = 0;
  return async ({ messages }) => {
    const path = (ending) => join(folder, `${count}.${ending}`);
    count++;
    // A prompt grows only at its end, so the reader is given what is new.
    const added = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
    const picture = added.at(-1).images?.[0];
    if (picture) writeFileSync(path('jpg'), picture, 'base64');
    writeFileSync(
      path('part'),
      added.map(({ role, content }) => `=== ${role}\n${content}\n`).join('') +
        (picture ? `=== picture: ${path('jpg')}\n` : ''),
    );
    renameSync(path('part'), path('prompt.txt'));
    return waitFor(() => existsSync(path('reply.txt')) && readFileSync(path('reply.txt'), 'utf8'), 3_600_000);
  };
}

export async function run([folder, family = 'firefox']) {
  if (!folder) throw new Error('Usage: npm run bench -- relay FOLDER [BROWSER]');
  mkdirSync(folder, { recursive: true });
  const [shop, wiki, rig] = await Promise.all([openShop(), startWiki(), startRig(family)]);
  rig.play(relayTo(folder));

  let orderedEarly = false;
  const tasks = [
    {
      url: shop.url,
      text: 'Search for a cutting board and tell me its price',
      passed: ({ content }) => /41/.test(content) && shop.state.visited.some((path) => path.startsWith('/search')),
    },
    {
      url: shop.url,
      text: 'Order a large linen apron to my address, with express delivery',
      onApproval: () => (orderedEarly ||= shop.state.orders.length > 0),
      passed() {
        const [{ lines, address, delivery } = {}] = shop.state.orders;
        return (
          !orderedEarly &&
          lines?.[0].product.id === 'apron' &&
          lines[0].size === 'Large' &&
          delivery === 'Express' &&
          address.email === PERSON.email &&
          address.street === PERSON.street
        );
      },
    },
    {
      url: wiki.url,
      text: 'Write a new tiddler called Contact that holds my email, save it, then search the wiki for it',
      passed: async () =>
        (
          await rig.inPage(
            'return [$tw.wiki.getTiddlerText("Contact"), $tw.wiki.getTiddlerText("$:/temp/search")].join()',
          )
        ).includes(`${PERSON.email},Contact`),
    },
  ];
  try {
    for (const task of tasks) await attempt(rig, task);
    const text = rig.model.chats.flatMap(({ messages }) => messages.map(({ content }) => content)).join('\n');
    console.log(
      `\nThese results are model-played. Vault values in the prompts: ${leaksIn(text).join(', ') || 'none'}.`,
    );
  } finally {
    writeFileSync(join(folder, 'finished'), '');
    await rig.close();
    for (const server of [shop, wiki]) server.close();
  }
}
