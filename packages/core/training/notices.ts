import { readdirSync, readFileSync } from 'node:fs';
import manifest from './package.json' with { type: 'json' };

/** The copyright notices of the packages that the data comes from. Packages with the same notice share one copy. */
export function notices(): string {
  const packagesByNotice = new Map<string, string[]>();
  for (const name of Object.keys(manifest.devDependencies).filter((name) => name !== 'pure-rand')) {
    const folder = new URL(`node_modules/${name}/`, import.meta.url);
    const file = readdirSync(folder).find((entry) => /^(?:licen[cs]e|copyright)/i.test(entry));
    const read = (entry: string) => readFileSync(new URL(entry, folder), 'utf8').trim();
    const notice = file ? read(file) : `Licence: ${(JSON.parse(read('package.json')) as { license: string }).license}`;
    packagesByNotice.set(notice, [...(packagesByNotice.get(notice) ?? []), name]);
  }
  const sections = [...packagesByNotice].map(([notice, names]) => `== ${names.join(', ')}\n\n${notice}\n`);
  return ['lexicon.json and spelling.json are derived from the data of these packages.\n', ...sections].join('\n');
}
