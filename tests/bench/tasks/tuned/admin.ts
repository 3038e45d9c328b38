// Django's admin.
import { admin } from '../sites/admin.ts';
import { holds, says } from '../sites/pages.ts';
import { button, check, click, fill, quote, select, type } from '../steps.ts';

const PRODUCTS = '/enter?at=stockroom/product/';
const product = ({ rows }, name) => rows('stockroom_product').find((row) => row.name === name);

export const tasks = [
  {
    id: 'admin-login',
    kind: 'form',
    text: 'Log in',
    passed: ({ rows }) => rows('auth_user')[0].last_login,
    steps: [[fill([type('Username', '{{username}}'), type('Password', '{{password}}')]), click('Log in')]],
  },
  {
    id: 'admin-add',
    kind: 'form',
    path: '/enter',
    text: 'Add a product named "Cork coaster" in the category Kitchen, with a price of 4.25 and a stock of 60',
    passed: (scene) => holds(product(scene, 'Cork coaster'), { category: 'Kitchen', price: 4.25, stock: 60 }),
    steps: [
      [click(/^Add of (Products|Stockroom)/)],
      [
        type('Name', 'Cork coaster'),
        select('Category', 'Kitchen'),
        type('Price', '4.25'),
        type('Stock', '60'),
        click('Save'),
      ],
    ],
  },
  {
    id: 'admin-edit',
    path: PRODUCTS,
    text: 'Change the price of the walnut bookend to 19.90',
    passed: (scene) => product(scene, 'Walnut bookend')?.price === 19.9,
    steps: [
      [type(/^Search/, 'walnut bookend'), click(button('Search'))],
      [click('Walnut bookend')],
      [type('Price', '19.90'), click('Save')],
    ],
  },
  {
    id: 'admin-filter',
    path: PRODUCTS,
    text: 'Filter the products to those in Lighting that are discontinued, and tell me the name of the first',
    passed: ({ rows, answer }) => {
      const matching = rows('stockroom_product').filter((row) => row.category === 'Lighting' && row.discontinued);
      return says(new RegExp(matching.map(({ name }) => name).sort()[0], 'i'))({ answer });
    },
    steps: [[click('Lighting')], [click('Yes')], quote(/"[^"]+" \| Lighting/)],
  },
  {
    id: 'admin-delete',
    path: PRODUCTS,
    text: 'Delete the products Bamboo ladle and Bamboo whisk',
    passed: ({ rows }) => {
      const left = rows('stockroom_product');
      return left.length === 46 && !left.some(({ name }) => /Bamboo (ladle|whisk)/.test(name));
    },
    steps: [
      [check(/Bamboo ladle/), check(/Bamboo whisk/), select(/^Action/, 'Delete selected products'), click('Go')],
      [click(/^Yes, I.m sure/)],
    ],
  },
].map((task) => ({ site: admin, login: true, ...task }));
