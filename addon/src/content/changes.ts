import { focusedElement } from './dom.ts';

const EVERYTHING = { subtree: true, childList: true, characterData: true, attributes: true };
/** Changes that come faster than this are reported once. */
const REPORT_MS = 20;

/** Follows the changes of a document and its shadow roots. */
export class Changes {
  readonly #observer = new MutationObserver(() => this.#note());
  #roots: ParentNode[] = [];
  #marked: unknown[] | undefined;
  #reported = 0;

  constructor(
    private readonly report: () => void,
    signal: AbortSignal,
  ) {
    this.#observer.observe(document, EVERYTHING);
    signal.addEventListener('abort', () => this.#observer.disconnect());
  }

  /** Takes the present as the state to compare with. A document does not report the changes in its `shadows`. */
  mark(shadows: ShadowRoot[]): void {
    for (const root of shadows) this.#observer.observe(root, EVERYTHING);
    this.#roots = [document, ...shadows];
    this.#marked = this.#unobservable();
  }

  unmark(): void {
    this.#marked = undefined;
  }

  get isAsMarked(): boolean {
    const marked = this.#marked;
    return marked !== undefined && this.#unobservable().every((part, i) => part === marked[i]);
  }

  #unobservable(): unknown[] {
    const fields = this.#roots.flatMap((root) => [
      ...root.querySelectorAll<HTMLInputElement>('input, select, textarea'),
    ]);
    return [
      focusedElement(),
      location.href,
      ...fields.map(({ type, value, checked }) => (type === 'password' ? value !== '' : checked || value)),
    ];
  }

  #note(): void {
    this.unmark();
    if (Date.now() - this.#reported < REPORT_MS) return;
    this.#reported = Date.now();
    this.report();
  }
}
