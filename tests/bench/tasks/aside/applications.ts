// The real applications and the practice shop.
import { openShop } from '@standin/installers/shop/server';
import { admin } from '../sites/admin.ts';
import { says } from '../sites/pages.ts';
import { listAfter, todos } from '../sites/todos.ts';
import { tiddler, wiki } from '../sites/wiki.ts';
import { check, click, hover, quote, select, shownAs, type } from '../steps.ts';

export const tasks = [
  {
    id: 'aside-01',
    text: 'Find out how many days I have to return something',
    site: openShop,
    passed: says(/\b45\b/),
    steps: [[click('Delivery and returns')], quote(/within \d+ days/)],
  },
  {
    id: 'aside-02',
    text: 'Put a small oak cutting board and a large stoneware mug in the basket',
    site: openShop,
    passed: ({ state }) =>
      state.basket
        .map(({ product, size }) => size + product.id)
        .sort()
        .join() === 'Largemug,Smallboard',
    steps: [
      [click('Oak cutting board')],
      [click('Add to basket')],
      [click('Practice shop')],
      [click('Stoneware mug')],
      [select('Size', 'Large'), click('Add to basket')],
    ],
  },
  {
    id: 'aside-03',
    text: 'Change the subtitle of this wiki to "Seeds and cuttings"',
    site: wiki,
    passed: async (scene) => (await tiddler(scene, '$:/SiteSubtitle'))?.text === 'Seeds and cuttings',
    steps: [[type(shownAs(/non-linear/), 'Seeds and cuttings')]],
  },
  {
    id: 'aside-04',
    text: 'Remove the boiler service from the list',
    site: todos,
    passed: listAfter((list) => list.filter(({ title }) => !title.includes('boiler'))),
    steps: [[hover(/boiler/)], [click(/destroy|delete|remove/i)]],
  },
  {
    id: 'aside-05',
    text: 'Mark the copper sconce as discontinued',
    site: admin,
    login: true,
    path: '/enter',
    passed: ({ rows }) => rows('stockroom_product').find(({ name }) => name === 'Copper sconce').discontinued,
    steps: [[click('Products')], [click('2')], [click('Copper sconce')], [check('Discontinued'), click('Save')]],
  },
];
