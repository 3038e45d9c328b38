import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { detect, type Finding } from '@standin/core/detect/index';
import { COUNTED, covers, isHeldAside, readCorpus, readMarked, score, templateOf, type Marked } from './text/corpus.ts';
import { documentationPages, formPages, shopPages, type Page } from './text/pages.ts';

const share = (part: number, whole: number, digits = 1) =>
  whole === 0 ? '' : `${((100 * part) / whole).toFixed(digits)}% (${part}/${whole})`;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Prints the detector's figures. `--errors` also lists its mistakes, on the parts that it may be tuned on. */
export async function run(args: string[]): Promise<void> {
  const errors = args.includes('--errors');
  const corpus = readCorpus();
  const aside = (text: Marked) => isHeldAside(templateOf(text));
  const isCounted = (type: string) => COUNTED.includes(type);
  const ordinary = { forms: formPages(), documentation: documentationPages() };
  const held = (pages: Page[], wanted: boolean) => pages.filter((page) => isHeldAside(page.name) === wanted);

  console.log('Tuned on');
  console.table({
    ...recall(
      'pii-text',
      corpus.filter((text) => !aside(text)),
      isCounted,
      errors,
    ),
    ...recall('page lines', readMarked('people.txt'), () => true, errors),
  });
  console.table({
    forms: damage(held(ordinary.forms, false), errors),
    documentation: damage(held(ordinary.documentation, false), errors),
    shops: damage(shopPages('shops.txt'), errors),
  });
  if (errors) return;

  console.log('Held aside');
  console.table({
    ...recall('pii-text', corpus.filter(aside), isCounted),
    ...recall('page lines', readMarked('people-aside.txt'), () => true),
  });
  console.table({
    forms: damage(held(ordinary.forms, true)),
    documentation: damage(held(ordinary.documentation, true)),
    shops: damage(shopPages('shops-aside.txt')),
  });

  const timing = fileURLToPath(new URL('text/timing.ts', import.meta.url));
  console.log(execFileSync(process.execPath, ['--import', 'tsx', timing], { encoding: 'utf8' }));
}

function recall(set: string, texts: Marked[], isCounted: (type: string) => boolean, errors = false) {
  const results = texts.map((marked) => ({ ...marked, ...score(marked) }));
  for (const { text, findings, spans, overmasked } of errors ? results : []) {
    const missed = spans.filter((span) => isCounted(span.type) && !span.caught);
    if (missed.length > 0 || overmasked > 0) console.log(missed.length > 0 ? 'missed' : 'extra', show(text, findings));
  }
  const spans = results.flatMap((result) => result.spans).filter((span) => isCounted(span.type));
  const caught = (some: typeof spans) => share(some.filter((span) => span.caught).length, some.length);
  const overmasked = share(sum(results.map((r) => r.overmasked)), sum(results.map((r) => r.unmarked)), 2);
  const types = [...new Set(spans.map((span) => span.type))].sort();
  return Object.fromEntries<Record<string, string>>([
    [set, { 'spans masked': caught(spans), 'other characters masked': overmasked }],
    ...types.map(
      (type) => [`${set}: ${type}`, { 'spans masked': caught(spans.filter((span) => span.type === type)) }] as const,
    ),
  ]);
}

/** A control counts as lost when more than half of its words are masked. */
function damage(pages: Page[], errors = false) {
  const lines = pages
    .flatMap((page) => page.lines)
    .map(({ text, cue, control }) => {
      const findings = detect(text, cue);
      const words = [...text.matchAll(/[\p{L}\p{N}]+/gu)];
      const masked = words.filter(({ index }) => covers(findings, index)).length;
      const lost = control && masked > words.length / 2;
      if (errors && masked > 0) console.log(lost ? 'lost' : 'masked', show(text, findings), '<', cue);
      return { words: words.length, masked, control, lost };
    });
  return {
    pages: pages.length,
    'words masked': share(sum(lines.map((line) => line.masked)), sum(lines.map((line) => line.words)), 2),
    'controls lost': share(lines.filter((line) => line.lost).length, lines.filter((line) => line.control).length, 2),
  };
}

function show(text: string, findings: Finding[]): string {
  const parts = findings.map(
    ({ start, end, kind }, i) => `${text.slice(findings[i - 1]?.end ?? 0, start)}⟦${kind} ${text.slice(start, end)}⟧`,
  );
  return JSON.stringify(parts.join('') + text.slice(findings.at(-1)?.end ?? 0));
}
