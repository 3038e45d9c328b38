// Reads the corpus's pages with the add-on's own walk, once, so that training needs no browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '@standin/installers/programs';
import { chromium, type Page as Tab } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { readLabels, SETS, type LabelledPage } from '../../../../tests/bench/forms/corpus.ts';
import { survey } from '../../../../tests/bench/forms/survey.ts';
import type { Page } from '../../src/page.ts';

interface Reading {
  page: Page;
  /** By `n`. A control that the walk does not list has no `ref`. */
  controls: { ref?: number; hidden: boolean }[];
}

export interface Dumped extends LabelledPage, Reading {
  set: string;
}

async function bundleWalk(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    // Firefox's way to find shadow roots finds none outside an add-on, where Chromium's would throw.
    define: { __BROWSER__: '"firefox"' },
    build: { write: false, lib: { entry: join(import.meta.dirname, 'walk.js'), formats: ['iife'], name: 'walk' } },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

async function read(tab: Tab, walk: string): Promise<Reading> {
  const { page, refs } = await tab.evaluate<{ page: Page; refs: (number | undefined)[] }>(`${walk}; walk.read()`);
  return { page, controls: (await tab.evaluate(survey)).map(({ hidden }, n) => ({ hidden, ref: refs[n] })) };
}

export async function dump(corpus: string): Promise<Dumped[]> {
  const walk = await bundleWalk();
  const browser = await chromium.launch({ executablePath: findProgram('chromium') });
  const tab = await browser.newPage({ viewport: { width: 1280, height: 900 }, offline: true });
  const pages: Dumped[] = [];
  for (const set of SETS) {
    for (const labelled of readLabels(join(corpus, set))) {
      await tab.setContent(readFileSync(join(corpus, set, labelled.file), 'utf8'));
      pages.push({ ...labelled, ...(await read(tab, walk)), set });
    }
  }
  await browser.close();
  return pages;
}
