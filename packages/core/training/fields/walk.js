// Bundled and run in each page of the corpus.
import { elementOf } from '../../../../addon/src/content/refs.ts';
import { scan } from '../../../../addon/src/content/scan.ts';

/** The page as the host would get it, and the ref of each control that labels count. */
export function read() {
  const page = { ...scan(false, () => {}), url: '', origins: {} };
  const refs = new Map(
    page.items.flatMap((item) => (item.kind === 'control' ? [[elementOf(item.ref), item.ref]] : [])),
  );
  return { page, refs: Array.from(document.querySelectorAll('input,select,textarea'), (control) => refs.get(control)) };
}
