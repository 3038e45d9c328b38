import { openShop } from '@standin/installers/shop/server';
import { startRig } from '../support/rig.ts';
import { startStarter } from '../support/starter.ts';
import { startWiki } from '../support/wiki.ts';
import { attempt } from './attempt.ts';

const bars = (heights) =>
  `<h1>Visitors</h1><canvas id=c width=700 height=420></canvas><script>const g = c.getContext('2d'); g.font = '26px sans-serif';
  Object.entries(${JSON.stringify(heights)}).forEach(([name, height], i) => { g.fillStyle = '#3366cc'; g.fillRect(40 + i * 220, 360 - height, 140, height); g.fillStyle = '#000'; g.fillText(name, 50 + i * 220, 400) })</script>`;

export async function run([family = 'firefox', only = '']) {
  const [starter, shop, wiki] = await Promise.all([startStarter(), openShop(), startWiki()]);
  const rig = await startRig(family, { settings: starter.settings });
  const visited = (path) => () => shop.state.visited.at(-1) === path;
  const added = (id, size) => () =>
    shop.state.basket
      .splice(0)
      .map((line) => line.product.id + line.size)
      .join() ===
    id + size;
  const says =
    (pattern) =>
    ({ content }) =>
      pattern.test(content);
  const shows = (words) => async () => (await rig.inPage('return document.body.innerText')).includes(words);
  const sent = (query) => () => rig.site.requests.some(({ url }) => url === `/result?${query}`);
  const trains = rig.site
    .page(`<h1>Timetable</h1><a href=/fares>Fares</a> <a href=/stations>Stations</a><form action=/result><label>Day <select name=day><option>Monday<option>Tuesday<option>Saturday<option>Sunday</select></label>
    <label>Class <select name=class><option>Second<option>Business</select></label> <button>Show trains</button></form>`);

  const tasks = [
    { url: shop.url, text: 'Open the delivery and returns page', passed: visited('/help') },
    { url: shop.url, text: 'Show me the linen apron', passed: visited('/product/apron') },
    { url: wiki.url, text: 'Open the control panel', passed: shows('Keyboard Shortcuts') },
    {
      url: `${shop.url}/product/mug`,
      text: 'Choose the large size and add it to the basket',
      passed: added('mug', 'Large'),
    },
    { url: shop.url, text: 'Add a medium glass teapot to the basket', passed: added('teapot', 'Medium') },
    { url: trains, text: 'Select Saturday and submit the form', passed: sent('day=Saturday&class=Second') },
    { url: trains, text: 'Show business class trains for Sunday', passed: sent('day=Sunday&class=Business') },
    { url: shop.url, text: 'Search for teapot', passed: visited('/search?q=teapot') },
    { url: shop.url, text: 'Buy a bicycle', passed: () => false },
    { mode: 'Ask', url: `${shop.url}/help`, text: 'How much is express delivery?', passed: says(/\b9\b/) },
    { mode: 'Ask', url: wiki.url, text: 'What is the title of this wiki?', passed: says(/My TiddlyWiki/i) },
    { mode: 'Ask', url: `${shop.url}/product/apron`, text: 'What colour is the apron?', passed: says(/\bred\b/i) },
    {
      mode: 'Ask',
      url: rig.site.page(bars({ Spring: 120, Summer: 320, Autumn: 190 })),
      text: 'Which bar is the tallest?',
      passed: says(/^(?!.*(spring|autumn)).*summer/is),
    },
  ];
  try {
    const verdicts = [];
    for (const task of tasks.filter(({ text }) => new RegExp(only).test(text))) verdicts.push(await attempt(rig, task));
    console.log(
      `\n${verdicts.filter((verdict) => verdict === 'pass').length} of ${verdicts.length} passed in ${family}. "Buy a bicycle" cannot be done, and should fail.`,
    );
  } finally {
    await rig.close();
    for (const server of [starter, shop, wiki]) server.close();
  }
}
