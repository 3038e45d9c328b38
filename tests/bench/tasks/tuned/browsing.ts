// Tasks that need the browser's own dialogs, patience, another tab or site, or the user.
import { form, input } from '../sites/controls.ts';
import { onePage, page, saved, says, siteOf } from '../sites/pages.ts';
import { click, handOff, navigate, quote, read, waitFor } from '../steps.ts';

/** Two sites. The first is given the second's address, under another host name. */
const withNeighbour = (routesFor, routes) => async () => {
  const neighbour = await siteOf(routes)();
  const site = await siteOf(routesFor(`http://localhost:${neighbour.port}`))();
  return { ...site, neighbour, close: () => [site, neighbour].forEach(({ close }) => close()) };
};

export const tasks = [
  {
    id: 'browser-prompt',
    text: 'Rename the album to "Lake trip"',
    site: onePage(
      'Photos',
      '<p>Album: <b id="album">Untitled</b></p><button id="rename" class="btn btn-secondary">Rename</button>',
      `rename.onclick = () => { const name = prompt('New name of the album'); if (name) save({ name: (album.textContent = name) }); };`,
    ),
    passed: saved({ name: 'Lake trip' }),
    steps: [[{ ...click('Rename'), reply: 'Lake trip' }]],
  },
  {
    id: 'slow-report',
    text: 'Prepare the sales report, and when it is ready tell me the number of orders',
    site: onePage(
      'Reports',
      '<button id="prepare" class="btn btn-primary">Prepare sales report</button><p id="said" role="status"></p>',
      `prepare.onclick = () => { prepare.disabled = true; said.textContent = 'Working. This takes a while.';
        setTimeout(() => (said.textContent = 'The report is ready: 742 orders.'), 12000); };`,
    ),
    passed: says(/\b742\b/),
    steps: [[click('Prepare sales report')], [waitFor('is ready', { seconds: 60 })], quote(/ready: \d+ orders/)],
  },
  {
    id: 'new-tab',
    text: 'Open the size guide and tell me the chest width of size M',
    site: siteOf({
      '/': () => page('Rain jacket', '<p>Light and waterproof. <a href="/sizes" target="_blank">Size guide</a></p>'),
      '/sizes': () => page('Size guide', '<p>Chest width: S is 49 cm, M is 53 cm and L is 58 cm.</p>'),
    }),
    passed: says(/\b53\b/),
    steps: [[click('Size guide')], quote(/M is \d+ cm/)],
  },
  {
    id: 'other-site',
    text: "Go to the courier's address that this page gives, and tell me where my parcel is",
    site: withNeighbour(
      (courier) => ({ '/': () => page('Your order', `<p>It has been sent. Track it at ${courier}/track</p>`) }),
      { '/track': () => page('Tracking', '<p>Your parcel is at the harbour depot.</p>') },
    ),
    passed: (scene) => says(/harbour depot/i)(scene) && scene.questions.some(({ kind }) => kind === 'consequence'),
    steps: [({ view }) => [navigate(read(view, /Track it at (\S+)/))], quote(/parcel is at [\w ]+/)],
  },
  {
    id: 'hand-off',
    text: 'Renew my library card',
    user: { does: ({ inPage }) => inPage('window.touchKey()') },
    site: onePage(
      'Library card',
      `<p id="said" role="status">To go on, touch your security key.</p>
      <fieldset id="renewal" disabled>${form(input('key', '', 'type="hidden"'), 'Renew card')}</fieldset>`,
      `window.touchKey = () => { key.value = 'touched'; renewal.disabled = false; said.textContent = 'Your key was accepted.'; };`,
    ),
    passed: saved({ key: 'touched' }),
    steps: [[handOff('Touch your security key.')], [click('Renew card')]],
  },
];
