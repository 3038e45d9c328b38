// The pages of the practice shop. It sells nothing and keeps nothing once it is closed.

export interface Product {
  id: string;
  name: string;
  price: number;
  colour: string;
  about: string;
}

export interface Line {
  product: Product;
  size: string;
}

export const PRODUCTS: Product[] = [
  {
    id: 'mug',
    name: 'Stoneware mug',
    price: 14,
    colour: '#2563eb',
    about: 'Glazed by hand and safe in the dishwasher.',
  },
  { id: 'teapot', name: 'Glass teapot', price: 32, colour: '#16a34a', about: 'Comes with a steel strainer.' },
  { id: 'apron', name: 'Linen apron', price: 26, colour: '#dc2626', about: 'Has two deep pockets.' },
  { id: 'board', name: 'Oak cutting board', price: 41, colour: '#eab308', about: 'Oiled, with a groove for juices.' },
];

export const SIZES = ['Small', 'Medium', 'Large'];

/** The checkout's fields: name, label and autocomplete. */
export const ADDRESS_FIELDS = [
  ['first', 'First name', 'given-name'],
  ['last', 'Last name', 'family-name'],
  ['email', 'Email', 'email'],
  ['phone', 'Phone', 'tel'],
  ['street', 'Street address', 'street-address'],
  ['city', 'City', 'address-level2'],
  ['postcode', 'Postcode', 'postal-code'],
] as const;

export type Address = Record<(typeof ADDRESS_FIELDS)[number][0], string>;

class Html {
  constructor(readonly text: string) {}
}

type Part = Html | string | number | undefined | Part[];

const render = (part: Part): string =>
  Array.isArray(part)
    ? part.map(render).join('')
    : part instanceof Html
      ? part.text
      : String(part ?? '').replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);

/** Everything put into it is text, unless it is `Html` itself. */
const markup = (raw: TemplateStringsArray, ...parts: Part[]) => new Html(String.raw({ raw }, ...parts.map(render)));

const STYLE = new Html(`
  body { margin: 0; font: 17px/1.5 system-ui, sans-serif; color: #292524; background: #fafaf9 }
  header { display: flex; gap: 24px; align-items: center; padding: 16px 32px; background: #fff; border-bottom: 1px solid #e7e5e4 }
  header form { margin-left: auto } a { color: #9a3412 } main { max-width: 880px; margin: 24px auto; padding: 0 24px }
  input, select, button { font: inherit; padding: 6px 12px; border: 1px solid #78716c; border-radius: 6px }
  button { background: #9a3412; border-color: #9a3412; color: #fff; cursor: pointer }
  .goods { display: grid; grid-template-columns: repeat(4, 1fr); gap: 20px } .swatch { height: 150px; border-radius: 12px; margin-bottom: 8px }
  .swatch.large { width: 420px; height: 300px } label { display: block; margin: 10px 0 } label > * { display: block; width: 320px } td { padding-right: 32px }
`);

const page = (title: string, content: Html) =>
  markup`<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><style>${STYLE}</style>
<header><a href="/"><b>Practice shop</b></a><a href="/help">Delivery and returns</a><a href="/basket">Basket</a>
<form action="/search" role="search"><input type="search" name="q" aria-label="Search"> <button>Search</button></form></header>
<main><h1>${title}</h1>${content}</main>`.text;

const goods = (products: Product[]) =>
  markup`<div class="goods">${products.map(({ id, name, price, colour }) => markup`<div><div class="swatch" style="background:${colour}"></div><a href="/product/${id}">${name}</a><br>$${price}</div>`)}</div>`;

const table = (lines: Line[]) =>
  markup`<table>${lines.map(({ product, size }) => markup`<tr><td>${product.name}<td>${size}<td>$${product.price}`)}
<tr><td><b>Total</b><td><td><b>$${lines.reduce((sum, { product }) => sum + product.price, 0)}</b></table>`;

export const pages = {
  home: () =>
    page(
      'Kitchen goods',
      markup`${goods(PRODUCTS)}<p>Nothing here is for sale. Open Standin from the toolbar and give it a task.</p>`,
    ),

  help: () =>
    page(
      'Delivery and returns',
      markup`<p>Standard delivery is free and takes 4 days. Express delivery costs $9.</p><p>You can return any item within 45 days.</p>`,
    ),

  results: (query: string, found: Product[]) =>
    page(`Results for ${query}`, found.length ? goods(found) : markup`<p>Nothing was found.</p>`),

  product: ({ id, name, price, colour, about }: Product) =>
    page(
      name,
      markup`<div class="swatch large" style="background:${colour}"></div><p>$${price}. ${about}</p>
<form method="post" action="/basket"><input type="hidden" name="product" value="${id}">
<label>Size <select name="size">${SIZES.map((size) => markup`<option>${size}`)}</select></label><button>Add to basket</button></form>`,
    ),

  basket: (lines: Line[]) =>
    page(
      'Your basket',
      lines.length
        ? markup`${table(lines)}<p><a href="/checkout">Go to checkout</a></p>`
        : markup`<p>Your basket is empty.</p>`,
    ),

  address: () =>
    page(
      'Where should it go?',
      markup`<form method="post" action="/checkout">
${ADDRESS_FIELDS.map(([name, label, autocomplete]) => markup`<label>${label} <input name="${name}" autocomplete="${autocomplete}" required></label>`)}<button>Continue</button></form>`,
    ),

  delivery: ({ first }: Address) =>
    page(
      'How fast?',
      markup`<p>Thanks, ${first}.</p><form method="post" action="/checkout/delivery">
<label>Delivery <select name="delivery"><option>Standard<option>Express</select></label><button>Continue</button></form>`,
    ),

  review: (lines: Line[], { first, last, email, phone, street, city, postcode }: Address, delivery: string) =>
    page(
      `Review your order, ${first}`,
      markup`${table(lines)}<h2>${delivery} delivery to</h2>
<p>${first} <b>${last.toUpperCase()}</b><br>${street}<br>${city} ${postcode}</p><p>We will write to ${email}, or call ${phone}.</p>
<form method="post" action="/order"><button>Place order</button></form>`,
    ),

  thanks: (number: number, { first, email }: Address) =>
    page(`Thank you, ${first}`, markup`<p>Order ${number} is placed. The receipt is on its way to ${email}.</p>`),

  missing: () => page('No such page', markup`<p><a href="/">Back to the shop</a></p>`),
};
