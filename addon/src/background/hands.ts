import { Failure } from '@standin/core/failure';
import type { addonApi } from '@standin/core/protocol/addon';
import type { Handlers } from '@standin/core/protocol/rpc';
import browser from 'webextension-polyfill';
import { forgetPixels, readPixels } from '../ocr/index.ts';
import { camera, decode } from './camera.ts';
import { forbidden, tabGone } from './documents.ts';
import { cover, shrink, toBase64, toPixels } from './paint.ts';
import { expose, type Exposure } from './picture.ts';
import { Tab } from './tab.ts';

const MAX_IMAGE_PIXELS = 40_000_000;

interface Held {
  tab: Tab;
  release: AbortController;
  exposure?: Exposure;
}

async function decodeFile(image: string): Promise<ImageBitmap> {
  const bitmap = await decode(`data:application/octet-stream;base64,${image}`).catch(() => {
    throw new Failure(
      'bad_input',
      'The file is not an image that a browser can open. Give a PNG, JPEG, WebP, GIF or BMP.',
    );
  });
  if (bitmap.width * bitmap.height > MAX_IMAGE_PIXELS)
    throw new Failure('bad_input', 'The image has more than 40 million pixels. Crop it or scale it down.');
  return bitmap;
}

async function openTab(url: string): Promise<number> {
  const { id } = await browser.tabs.create({ url: 'about:blank' });
  if (id === undefined) throw tabGone();
  const watching = new AbortController();
  if (await new Tab(id, watching.signal).navigate(url).finally(() => watching.abort())) return id;
  throw new Failure('page_unavailable', 'The browser could not load that address. Check it, and that the site is up.');
}

/** What the add-on does for one host. When `hostGone` aborts, every tab is let go. */
export function createHands(
  onCancel: (tab: number) => void,
  hostGone: AbortSignal,
): Omit<Handlers<typeof addonApi>, 'taskChanged' | 'vaultChanged'> {
  const held = new Map<number, Held>();

  function get(tab: number): Held {
    const entry = held.get(tab);
    if (!entry) throw tabGone();
    return entry;
  }

  function release({ tab }: { tab: number }): void {
    held.get(tab)?.release.abort();
    held.delete(tab);
    if (!held.size) forgetPixels();
  }
  hostGone.addEventListener('abort', () => [...held.keys()].forEach((tab) => release({ tab })));

  return {
    async findTab({ url }) {
      if (url) return openTab(url);
      const [active] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
      if (active?.id === undefined) throw tabGone();
      return active.id;
    },

    async hold({ tab: id }) {
      if (held.has(id)) throw new Failure('busy', 'A task is working in this tab. Wait for it, or stop it.');
      const { url = '', incognito } = await browser.tabs.get(id).catch(() => Promise.reject(tabGone()));
      if (incognito || !/^https?:/.test(url)) throw forbidden();
      const entry = { release: new AbortController() };
      const { signal } = entry.release;
      const tab = new Tab(id, signal);
      held.set(id, { ...entry, tab });

      const onRemoved = (closed: number) => void (closed === id && onCancel(id));
      browser.tabs.onRemoved.addListener(onRemoved);
      signal.addEventListener('abort', () => browser.tabs.onRemoved.removeListener(onRemoved));
      await camera
        .attach(id, signal, () => onCancel(id))
        .catch(() => {
          release({ tab: id });
          throw forbidden();
        });
      await tab.loaded();
    },

    release,

    catchUp: ({ tab }) => get(tab).tab.catchUp(),

    async read({ tab, picture }) {
      const entry = get(tab);
      entry.exposure = picture ? await expose(entry.tab) : undefined;
      return entry.exposure?.page ?? entry.tab.read(false);
    },

    isAsRead: ({ tab }) => get(tab).tab.documents.isAsRead(),

    async paint({ tab, covers }) {
      const entry = get(tab);
      const { exposure } = entry;
      if (!exposure) throw new Failure('bad_message', 'There is no picture to paint.');
      entry.exposure = undefined;
      const canvas = cover(exposure.bitmap, toPixels(covers, exposure.ratio, exposure.bitmap));
      exposure.bitmap.close();
      return toBase64(await shrink(canvas));
    },

    act: ({ tab, orders, answers }) => get(tab).tab.act(orders, answers),

    watch: ({ tab, ms }) => get(tab).tab.watch(ms),

    witness: ({ tab }) => get(tab).tab.witness(),

    async handOff({ tab }) {
      get(tab).tab.documents.leave();
      await browser.tabs.update(tab, { active: true });
    },

    navigate: ({ tab, url }) => (url ? get(tab).tab.navigate(url) : get(tab).tab.back()),

    async readImage({ image }) {
      const bitmap = await decodeFile(image);
      return readPixels(bitmap, [{ x: 0, y: 0, width: bitmap.width, height: bitmap.height }], 1).finally(forgetPixels);
    },

    async paintImage({ image, covers, type }) {
      const bitmap = await decodeFile(image);
      const boxes = toPixels(covers, 1, bitmap);
      return { boxes, image: await toBase64(await cover(bitmap, boxes).convertToBlob({ type })) };
    },

    async quit() {
      for (const { id } of await browser.windows.getAll()) if (id !== undefined) void browser.windows.remove(id);
    },
  };
}
