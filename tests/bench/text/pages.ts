import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { load } from 'cheerio';
import { marked } from 'marked';
import { CORPORA } from './corpus.ts';

export interface Line {
  text: string;
  /** The line before, if it is short. */
  cue?: string;
  control: boolean;
}

export interface Page {
  name: string;
  lines: Line[];
}

const CONTROLS = 'a, button, label';
const BLOCKS = 'p, div, li, td, th, dt, dd, h1, h2, h3, h4, h5, h6, pre, br, legend, span';

function withCues(lines: Omit<Line, 'cue'>[]): Line[] {
  return lines.map((line, i) => {
    const previous = lines[i - 1]?.text ?? '';
    return { ...line, cue: previous.length <= 40 ? previous : '' };
  });
}

/** Blocks of text in reading order, with buttons and labels on lines of their own. A closed list's options are not on show. */
function linesOf(html: string): Line[] {
  const $ = load(html);
  $('select, script, style').remove();
  $(BLOCKS).before('\n').after('\n');
  const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();
  const controls = new Set(
    $(CONTROLS)
      .toArray()
      .map((control) => tidy($(control).text())),
  );
  $('button, label').before('\n').after('\n');
  const lines = $.root().text().split('\n').map(tidy).filter(Boolean);
  return withCues(lines.map((text) => ({ text, control: controls.has(text) })));
}

export function formPages(): Page[] {
  return ['duckduckgo', 'mozilla'].flatMap((set) => {
    const folder = new URL(`forms/${set}/`, CORPORA);
    return readdirSync(folder)
      .filter((name) => name.endsWith('.html'))
      .map((name) => ({ name, lines: linesOf(readFileSync(new URL(name, folder), 'utf8')) }));
  });
}

/** The READMEs of the installed packages, up to their credits, which do name people. */
export function documentationPages(): Page[] {
  const modules = new URL('../../../node_modules/', import.meta.url);
  return readdirSync(modules).flatMap((name) => {
    const file = new URL(`${name}/README.md`, modules);
    if (!existsSync(file)) return [];
    const [manual = ''] = readFileSync(file, 'utf8').split(
      /^#* *(?:licen[cs]e|authors?|contribut|credits|thanks|team|maintainers|sponsor|acknowledg|copyright)/im,
    );
    return [{ name, lines: linesOf(marked(manual, { async: false })) }];
  });
}

/** `## ` opens a page, ` | ` separates its lines, and `> ` opens a row of controls. */
export function shopPages(file: string): Page[] {
  const [, ...pages] = readFileSync(new URL(file, import.meta.url), 'utf8').split(/^## /m);
  return pages.map((page) => {
    const [name = '', ...rows] = page.trim().split('\n');
    const lines = rows.flatMap((row) =>
      row
        .replace(/^> /, '')
        .split(' | ')
        .map((text) => ({ text, control: row.startsWith('> ') })),
    );
    return { name, lines: withCues(lines) };
  });
}
