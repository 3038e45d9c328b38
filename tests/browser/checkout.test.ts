import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openShop } from '@standin/installers/shop/server';
import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { BROWSERS } from '../support/browser.ts';
import { click, select, type } from '../support/model-server.ts';
import { readPictures } from '../support/ocr.ts';
import { leaksIn, PERSON } from '../support/person.ts';
import { startRig } from '../support/rig.ts';

const FIELDS = {
  'First name': 'firstName',
  'Last name': 'lastName',
  Email: 'email',
  Phone: 'phone',
  'Street address': 'street',
  City: 'city',
  Postcode: 'postcode',
};

const CHECKOUT = [
  [click('Glass teapot')],
  [select('Size', 'Large'), click('Add to basket')],
  [click('Go to checkout')],
  Object.entries(FIELDS).map(([label, token]) => type(label, `{{${token}}}`)),
  [click('Continue')],
  [select('Delivery', 'Express'), click('Continue')],
  [click('Place order')],
  [{ action: 'answer', text: 'Ordered for **{{fullName}}**.' }],
];

const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

/** Every vault value in what the model server has received: in its text, and by OCR in its pictures. */
async function leaksTo({ received, chats }) {
  const pictures = chats.flatMap(({ messages }) => messages.flatMap(({ images = [] }) => images));
  const text = pictures.reduce((rest, picture) => rest.replaceAll(picture, ''), received.join('\n'));
  const read = await readPictures(pictures);
  // The server's port is in the text, and could spell the postcode by chance.
  return {
    text: leaksIn(text.replace(/127\.0\.0\.1:\d+/g, '')),
    pictures: leaksIn(read, 6),
    read,
    sizes: pictures.map((picture) => Buffer.from(picture, 'base64').length),
  };
}

describe.each(BROWSERS)('a checkout in %s', (family) => {
  let rig;
  afterEach(() => rig?.close());

  test('stops for approval before ordering, and no value reaches the model or the disk', async () => {
    const shop = await openShop();
    onTestFinished(shop.close);
    rig = await startRig(family, { settings: { pictures: 'always' } });
    await rig.open(shop.url);
    rig.play(CHECKOUT);
    await rig.ui.start(`Order a large teapot for ${PERSON.firstName} ${PERSON.lastName}, by express`);

    await rig.ui.shows('Give these details');
    expect(await rig.ui.text()).toContain(PERSON.street);
    await rig.ui.press('Allow');
    await rig.ui.shows('Click "Place order"?', 60_000);
    expect(shop.state.orders).toEqual([]);
    await rig.ui.press('Allow');
    await rig.ui.shows('Ordered for Odalys Brandvold.');

    const { firstName: first, lastName: last, email, phone, street, city, postcode } = PERSON;
    expect(shop.state.orders).toMatchObject([
      {
        delivery: 'Express',
        lines: [{ size: 'Large' }],
        address: { first, last, email, phone, street, city, postcode },
      },
    ]);

    const leaks = await leaksTo(rig.model);
    expect(leaks).toMatchObject({ text: [], pictures: [] });
    expect(leaks.read).toContain('Review your order');
    expect(Math.max(...leaks.sizes)).toBeLessThan(90_000);
    expect(
      rig.model.chats
        .at(-1)
        .messages.map(({ content }) => content)
        .join(),
    ).toContain('We will write to {{email}}, or call {{phone}}.');

    const stored = await rig.driver.executeAsyncScript(
      'indexedDB.databases().then((all) => arguments[0]([typeof chrome.storage, localStorage.length, sessionStorage.length, all]))',
    );
    expect(stored).toEqual(['undefined', 0, 0, []]);
    const files = [...filesUnder(rig.home), ...filesUnder(rig.profile).filter((path) => /extension/i.test(path))];
    expect(files.some((path) => path.includes('journal'))).toBe(true);
    // Five digits turn up in any binary file, so the postcode proves nothing here.
    expect(files.filter((path) => leaksIn(readFileSync(path, 'latin1')).some((field) => field !== 'postcode'))).toEqual(
      [],
    );
  });

  test('the same check finds the values when the masker does not know them', async () => {
    rig = await startRig(family, { vault: 'none', settings: { pictures: 'always' } });
    await rig.open(`<h1>Review</h1><p>Points for ${PERSON.username}</p>`);
    await rig.run('Look', []);
    expect(await leaksTo(rig.model)).toMatchObject({ text: ['username'], pictures: ['username'] });
  });
});
