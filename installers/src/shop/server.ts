import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { ADDRESS_FIELDS, pages, PRODUCTS, type Address, type Line } from './pages.ts';

/** The shop has one customer. A task is judged by this state, and never by the model's word. */
export interface ShopState {
  visited: string[];
  basket: Line[];
  address?: Address;
  delivery: string;
  orders: { lines: Line[]; address: Address; delivery: string }[];
}

/** Applies a form, and returns where to go next. */
function post(state: ShopState, path: string, form: URLSearchParams): string {
  const product = PRODUCTS.find(({ id }) => id === form.get('product'));
  if (path === '/basket' && product) {
    state.basket.push({ product, size: form.get('size') ?? '' });
  } else if (path === '/checkout') {
    state.address = Object.fromEntries(ADDRESS_FIELDS.map(([name]) => [name, form.get(name) ?? ''])) as Address;
    return '/checkout/delivery';
  } else if (path === '/checkout/delivery') {
    state.delivery = form.get('delivery') ?? '';
    return `/checkout/review?${new URLSearchParams({ for: state.address?.email ?? '' })}`;
  } else if (path === '/order' && state.address && state.basket.length) {
    state.orders.push({ lines: state.basket.splice(0), address: state.address, delivery: state.delivery });
    return '/thanks';
  }
  return '/basket';
}

function get({ basket, address, delivery, orders }: ShopState, { pathname, searchParams }: URL): string | undefined {
  const query = searchParams.get('q')?.trim() ?? '';
  const product = PRODUCTS.find(({ id }) => pathname === `/product/${id}`);
  const routes: Record<string, () => string | undefined> = {
    '/': pages.home,
    '/help': pages.help,
    '/search': () =>
      pages.results(
        query,
        PRODUCTS.filter(({ name }) => name.toLowerCase().includes(query.toLowerCase())),
      ),
    '/basket': () => pages.basket(basket),
    '/checkout': pages.address,
    '/checkout/delivery': () => address && pages.delivery(address),
    '/checkout/review': () => address && pages.review(basket, address, delivery),
    '/thanks': () => (address && orders.length ? pages.thanks(1000 + orders.length, address) : undefined),
  };
  return product ? pages.product(product) : routes[pathname]?.();
}

/** Serves the practice shop on loopback. */
export async function openShop(): Promise<{ url: string; state: ShopState; close(): void }> {
  const state: ShopState = { visited: [], basket: [], delivery: 'Standard', orders: [] };
  const server = createServer(async (request, response) => {
    const url = new URL(`http://shop/${request.url?.replace(/^\/+/, '')}`);
    if (request.method === 'POST') {
      const form = new URLSearchParams(await text(request).catch(() => ''));
      return response.writeHead(303, { location: post(state, url.pathname, form) }).end();
    }
    const html = get(state, url);
    if (html) state.visited.push(url.pathname + url.search);
    response
      .writeHead(html ? 200 : 404, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' })
      .end(html ?? pages.missing());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    state,
    close: () => server.close().closeAllConnections(),
  };
}
