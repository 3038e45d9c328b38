import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A server on loopback. `handle` gets the request, its body and the response. */
export async function serve(handle) {
  const server = createServer(async (request, response) =>
    handle(request, await text(request).catch(() => ''), response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return { port, url: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}

/** Serves pages that a test writes inline. `foreign` is the same server under another site's name. */
export async function startSite() {
  const pages = new Map();
  const requests = [];
  const server = await serve((request, body, response) => {
    requests.push({ method: request.method, url: request.url, body });
    const { html = '<h1>Received</h1>', type = 'text/html; charset=utf-8' } =
      pages.get(request.url.split('?')[0]) ?? {};
    response.writeHead(200, { 'content-type': type }).end(html);
  });
  const foreign = `http://localhost:${server.port}`;
  function page(html, { origin = server.url, type = undefined } = {}) {
    const path = `/page${pages.size}`;
    pages.set(path, {
      html: type ? html : `<!doctype html><title>Test</title><body style="font:18px sans-serif">${html}`,
      type,
    });
    return origin + path;
  }
  return { ...server, foreign, page, requests };
}
