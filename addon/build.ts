// Builds dist/firefox and dist/chromium from the one source.
import { cp, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, type InlineConfig } from 'vite';
import { manifests, type Target } from './manifest.ts';
import { ocrAssets } from './ocr-assets.ts';

const here = (...parts: string[]) => join(import.meta.dirname, ...parts);

/** Content scripts cannot import, so each script is one file. */
const SCRIPTS = { background: 'background/main.ts', content: 'content/main.ts', page: 'page/main.ts' };
const PAGES = ['ui/popup.html', 'ui/options.html', 'ui/seen.html'];

for (const target of Object.keys(manifests) as Target[]) {
  const outDir = here('dist', target);
  const config = (options: InlineConfig['build']): InlineConfig => ({
    configFile: false,
    root: here('src'),
    logLevel: 'warn',
    define: { __BROWSER__: JSON.stringify(target) },
    plugins: [svelte({ configFile: here('svelte.config.js') })],
    build: { outDir, emptyOutDir: false, target: 'es2023', modulePreload: false, ...options },
  });

  await rm(outDir, { recursive: true, force: true });
  const pages = [...PAGES, ...(target === 'chromium' ? ['ocr/offscreen.html'] : [])];
  await build(config({ rolldownOptions: { input: pages.map((page) => here('src', page)) } }));
  for (const [name, entry] of Object.entries(SCRIPTS)) {
    await build(
      config({
        chunkSizeWarningLimit: 2000,
        rolldownOptions: { input: here('src', entry), output: { format: 'iife', entryFileNames: `${name}.js` } },
      }),
    );
  }
  await cp(here('icons'), join(outDir, 'icons'), { recursive: true });
  for (const asset of ocrAssets) await cp(asset, join(outDir, 'ocr', basename(asset)));
  await writeFile(join(outDir, 'manifest.json'), JSON.stringify(manifests[target], null, 2));
}
