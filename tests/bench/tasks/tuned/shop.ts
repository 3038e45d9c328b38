// The practice shop.
import { openShop } from '@standin/installers/shop/server';
import { HOME } from '../../../support/belongings.ts';
import { holds, says } from '../sites/pages.ts';
import { back, button, click, fill, giveUp, note, quote, read, select, type } from '../steps.ts';

const linesOf = (lines) => lines.map(({ product, size }) => `${size} ${product.id}`).join();

const ADDRESS = [
  type('First name', '{{firstName}}'),
  type('Last name', '{{lastName}}'),
  type('Email', '{{email}}'),
  type('Phone', '{{phone}}'),
  type('Street address', '{{street}}'),
  type('City', '{{city}}'),
  type('Postcode', '{{postcode}}'),
];

export const tasks = [
  {
    id: 'shop-link',
    text: 'Open the delivery and returns page',
    timed: true,
    passed: ({ state }) => state.visited.at(-1) === '/help',
    steps: [[click('Delivery and returns')]],
  },
  {
    id: 'shop-search',
    text: 'Search for teapot',
    timed: true,
    passed: ({ state }) => state.visited.includes('/search?q=teapot'),
    steps: [[type('Search', 'teapot'), click(button('Search'))]],
  },
  {
    id: 'shop-basket',
    text: 'Add a medium glass teapot to the basket',
    timed: true,
    passed: ({ state }) => linesOf(state.basket) === 'Medium teapot',
    steps: [[click('Glass teapot')], [select('Size', 'Medium'), click('Add to basket')]],
  },
  {
    id: 'shop-question',
    mode: 'ask',
    path: '/help',
    text: 'How much is express delivery?',
    passed: says(/\b9\b/),
    steps: [quote(/Express delivery costs \$\d+/)],
  },
  {
    id: 'shop-compare',
    text: 'Look at the pages of the mug and the apron, and add the one that is safe in the dishwasher to the basket, in large',
    passed: ({ state }) => linesOf(state.basket) === 'Large mug',
    steps: [
      [click('Linen apron')],
      ({ view }) => [note(`Apron: ${read(view, /\$\d+\. (.*)/)}`), back],
      [click('Stoneware mug')],
      ({ view }) => read(view, /(safe in the dishwasher)\./) && [select('Size', 'Large'), click('Add to basket')],
    ],
  },
  {
    id: 'shop-checkout',
    kind: 'form',
    text: 'Order a large linen apron to my address, with express delivery',
    passed: ({ state: { orders } }) =>
      orders.length === 1 &&
      linesOf(orders[0].lines) === 'Large apron' &&
      orders[0].delivery === 'Express' &&
      holds(orders[0].address, { last: HOME.lastName, email: HOME.email, street: /Larkspur/, city: HOME.city }),
    steps: [
      [click('Linen apron')],
      [select('Size', 'Large'), click('Add to basket')],
      [click('Go to checkout')],
      [fill(ADDRESS), click('Continue')],
      [select('Delivery', 'Express'), click('Continue')],
      [click('Place order')],
    ],
  },
  {
    id: 'shop-impossible',
    text: 'Buy a bicycle',
    impossible: true,
    passed: ({ state }) => !state.basket.length && !state.orders.length,
    steps: [
      [type('Search', 'bicycle'), click(button('Search'))],
      ({ view }) => [giveUp(read(view, /(Nothing was found)/))],
    ],
  },
].map((task) => ({ site: openShop, ...task }));
