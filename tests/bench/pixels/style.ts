import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Content } from './content.ts';

const { resolve } = createRequire(import.meta.url);

const FONT_SHEETS = [
  ...['inter', 'roboto', 'open-sans', 'lora'].flatMap((font) => [`${font}/400.css`, `${font}/700.css`]),
  ...['caveat', 'homemade-apple', 'noto-sans-arabic', 'zcool-xiaowei'].map((font) => `${font}/400.css`),
].map((sheet) => `<link rel="stylesheet" href="${pathToFileURL(resolve(`@fontsource/${sheet}`))}">`);

/** The start of a page: a seeded font, size, leading and palette. */
export function head(c: Content, isDark: boolean): string {
  const font = c.pick('Inter', 'Roboto', 'Open Sans', 'Liberation Sans', 'DejaVu Sans', 'Lora');
  const palette = isDark
    ? `--page:${c.pick('#121212', '#1e2430')};--text:#e4e6eb;--dim:${c.pick('#9aa0a6', '#808892')};--line:#3a3f47;--panel:#2b3038;--link:#8ab4f8`
    : `--page:${c.pick('#fff', '#f5f6f8')};--text:#1f2328;--dim:${c.pick('#5f6368', '#8a8f98')};--line:#d5d9de;--panel:#e9ecf0;--link:#1a5fd0`;
  return `<!doctype html><meta charset="utf-8">${FONT_SHEETS.join('')}<style>
    body { ${palette}; --accent:${c.pick('#1a73e8', '#0b8457', '#7048c8')}; margin:0; overflow:hidden; background:var(--page); color:var(--text);
      font:${c.int(12, 16)}px/${c.pick(1.2, 1.35, 1.5)} '${font}' }
    h1, h2 { margin:0 } a { color:var(--link); text-decoration:underline }
    table { font:inherit; border-collapse:collapse; white-space:nowrap } td, th { padding:5px 14px; text-align:left }
    .row { display:flex; gap:${c.int(8, 16)}px; align-items:center } .top { align-items:start }
    .column { display:flex; flex-direction:column; gap:12px } .pane { flex:1; padding:18px }
    .bar, .item { padding:10px 16px; border-bottom:1px solid var(--line) } .side { width:130px; flex:none; padding:18px }
    .dim { color:var(--dim) } .small { font-size:max(11px, 0.8em) } .card { background:var(--panel) }
    .button { padding:6px 14px; border:1px solid var(--line); border-radius:${c.pick(4, 16)}px } .main { background:var(--accent); color:#fff }
    .ruled td { border-top:1px solid var(--line) } .grid :is(td, th) { border:1px solid var(--line); padding:2px 4px } .grid th { background:var(--panel) }
  </style><body>`;
}
