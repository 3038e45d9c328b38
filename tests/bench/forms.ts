import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { BROWSERS } from '../support/browser.ts';
import { startRig } from '../support/rig.ts';
import { answersOn } from './forms/answers.ts';
import { CORPUS, isHeldAside, readLabels, SETS } from './forms/corpus.ts';
import { FIREFOX, rowOf } from './forms/report.ts';
import { judge, score, tokensOf, total } from './forms/score.ts';

const USAGE = `Usage: npm run bench -- forms [DIR] [--json] [--errors] [--browser ${BROWSERS.join('|')}]`;

function fail(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(1);
}

function parse(args: string[]) {
  const options = {
    json: { type: 'boolean' },
    errors: { type: 'boolean' },
    browser: { type: 'string', default: 'firefox' },
  } as const;
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    return fail(error.message);
  }
}

async function answerAll(rig, folder: string) {
  const labels = readLabels(folder);
  const pages = [];
  for (const page of labels) pages.push({ file: page.file, controls: await answersOn(rig, folder, page) });
  return { pages, known: tokensOf(labels) };
}
type Answers = Awaited<ReturnType<typeof answerAll>>;

const scoreOf = ({ pages, known }: Answers, counts: (file: string) => boolean = () => true) =>
  score(
    pages.filter(({ file }) => counts(file)).map(({ controls }) => controls),
    known,
  );

function listErrors({ pages, known }: Answers): void {
  for (const { file, controls } of pages)
    for (const { n, label, answer } of controls.filter((control) => judge(control, known).wrong))
      console.error(`${file} ${n}: ${label ?? 'unlabelled'}, taken for ${answer ?? 'nothing: it was not listed'}`);
}

function printCorpus(sets: Answers[]): void {
  for (const [i, set] of SETS.entries()) {
    console.log(set);
    console.table({
      'all pages': rowOf(scoreOf(sets[i]), FIREFOX[set]),
      'held-aside sites': rowOf(scoreOf(sets[i], isHeldAside), FIREFOX[set]),
      'Firefox, as published': rowOf(FIREFOX[set]),
    });
  }
  console.log('The weights were trained on all of these pages. For pages not trained on, see docs/recognition.md.');
}

/** Scores a folder of labelled pages, or both sets of the corpus, through the real add-on. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parse(args);
  if (positionals.length > 1) fail('Name one folder at most.');
  if (!BROWSERS.some((family) => family === values.browser)) fail(`There is no browser "${values.browser}".`);
  // npm runs scripts from the root, and says where it was called from.
  const given = positionals.map((folder) => resolve(process.env.INIT_CWD ?? '', folder));
  const folders = given.length ? given : SETS.map((set) => join(CORPUS, set));
  for (const folder of folders) if (!existsSync(join(folder, 'labels.json'))) fail(`${folder} has no labels.json.`);

  const rig = await startRig(values.browser, { vault: 'none' });
  const sets: Answers[] = [];
  try {
    for (const folder of folders) sets.push(await answerAll(rig, folder));
  } finally {
    await rig.close();
  }

  if (values.errors) sets.forEach(listErrors);
  const scores = sets.map((set) => scoreOf(set));
  if (values.json) {
    const bySet = Object.fromEntries(SETS.map((set, i) => [set, scores[i]]));
    console.log(JSON.stringify(given.length ? scores[0] : { ...total(scores), sets: bySet }));
  } else if (given.length) console.table({ [positionals[0]]: rowOf(scores[0]) });
  else printCorpus(sets);
}
