import { grow, intersect, type Box } from '@standin/core/geometry';
import { isContainer, MIN_PICTURE, type Control, type Role, type Scan } from '@standin/core/page';
import type { Raw } from '@standin/core/text';
import { isShownByLabel } from './aim.ts';
import { describeControl, drawnIn } from './controls.ts';
import { boxOf, drawnChildren, focusedElement, shadowOf, styleOf, viewportBox } from './dom.ts';
import { describeFrame } from './frames.ts';
import { findHoverable } from './hoverable.ts';
import { behindModal, isDialog } from './layers.ts';
import { isTextInMotion } from './motion.ts';
import { labelsOf } from './names.ts';
import { paintingOf } from './painted.ts';
import { DOCUMENT_ID } from './refs.ts';
import { guessRole, isList, roleOf, scrolls, statesOf } from './roles.ts';
import { boxOfText, Run } from './run.ts';
import { enter, isLegible, isReachable, rootScope, type Scope } from './scope.ts';
import { forgetVeils } from './tricks.ts';

/** Past this many characters, only what is near the viewport is read. */
const MAX_TEXT = 1_000_000;

const UNDRAWN = new Set(['head', 'script', 'style', 'noscript', 'template', 'title', 'desc', 'defs', 'metadata']);
const PICTURES = new Set(['img', 'svg', 'canvas', 'video', 'embed', 'object']);

const { TEXT_NODE, ELEMENT_NODE } = Node;

type Item = Scan['items'][number];

/** What an element passes down to its children. */
interface Context {
  scope: Scope;
  style: CSSStyleDeclaration;
  localName: string;
  visible: boolean;
  inline?: boolean;
  cursor: string;
  dialog?: true;
  /** How the text reads, from the nearest ancestor that says. */
  reads?: 'heading' | 'listitem' | 'alert';
  row?: Element;
  column?: Raw;
  /** Collects the text of the control that we are inside. */
  control?: Run;
}

/** One walk over a document in reading order. With `measure`, it also finds where everything on screen is drawn. */
class Walk {
  readonly items: Item[] = [];
  readonly painted: Scan['painted'] = [];
  readonly blind: Box[] = [];
  readonly shadows: ShadowRoot[] = [];
  /** The controls outside any dialog. */
  readonly beneath = new Map<Element, Control>();
  cut = false;

  readonly #focused = focusedElement();
  readonly #near = grow(viewportBox(), innerHeight);
  readonly #hoverable = findHoverable();
  readonly #headers = new Map<Element, Raw[]>();
  #length = 0;
  #run = new Run();
  #runContext: Context | undefined;
  /** Text that is drawn but does not count as visible. It is still covered in a picture. */
  #faint = new Run();
  #newBlock = true;
  #lastRow: Element | undefined;
  #depth = 0;
  /** The least depth since the last item began, and what that was when the open run did. */
  #fork = 0;
  #runFork = 0;

  constructor(private readonly measure: boolean) {}

  element(element: Element, outer: Context): void {
    const { localName } = element;
    if (UNDRAWN.has(localName)) return;
    const style = styleOf(element);
    const { display } = style;
    if (display === 'none' && !(localName === 'input' && (element as HTMLInputElement).type === 'file')) return;

    const scope = enter(element, style, display, outer.scope);
    const visible = style.visibility === 'visible';
    const inline = display === 'inline' || display === 'contents';
    const context: Context = {
      ...outer,
      scope,
      style,
      visible,
      inline,
      localName,
      cursor: outer.control ? outer.cursor : style.cursor,
    };
    // A list's cursor is meant for each of its entries.
    if (context.cursor !== outer.cursor && isList(element)) context.cursor = outer.cursor;
    if (this.measure && visible && scope.opacity > 0) {
      const { painted, blind } = paintingOf(element, style, scope.clip.drawn);
      this.painted.push(...painted);
      this.blind.push(...blind);
    }

    const edge = () => {
      if (!inline || localName === 'br') this.#edge(context, display.startsWith('inline-'));
      // A label is an item of its own, so that the view can drop it beside its control.
      if (localName === 'label') this.#flush();
    };
    edge();
    const declared = element.getAttribute('role');
    this.#readMarkup(element, declared ?? localName, context);
    const role =
      roleOf(element, localName, declared) ?? (outer.control ? undefined : this.#guess(element, context, outer));
    const before = this.items.length;
    this.#depth++;
    if (role && visible) this.#control(element, role, context);
    else if (localName === 'iframe' || localName === 'frame') this.#frame(element as HTMLIFrameElement, context);
    else if (PICTURES.has(localName)) this.#picture(element, context);
    else if (role !== 'select' && role !== 'textarea') this.#children(element, context);
    this.#fork = Math.min(this.#fork, --this.#depth);
    edge();
    // Without its gaps, a row does not say which column an amount is in.
    if (localName === 'td' && context.column && !context.control && this.items.length === before)
      this.#gap(element, context);
  }

  end(): void {
    this.#flush();
    this.#flushFaint();
  }

  #guess(element: Element, { scope, cursor }: Context, outer: Context): Role | undefined {
    if (scrolls(element, scope.overflow)) return 'scrollbox';
    return (
      guessRole(element, cursor === outer.cursor ? undefined : cursor) ??
      (this.#hoverable.has(element) ? 'hoverable' : undefined)
    );
  }

  #children(element: Element, context: Context): void {
    const { inline, style, localName } = context;
    if (!inline && style.contentVisibility === 'hidden') return;
    const shadow = shadowOf(element, this.measure, localName);
    if (shadow) this.shadows.push(shadow);
    const folded = localName === 'details' && !element.hasAttribute('open');
    for (const child of folded
      ? element.querySelectorAll(':scope > summary')
      : drawnChildren(element, shadow, localName)) {
      const { nodeType } = child;
      if (nodeType === TEXT_NODE) this.#text(child as Text, context);
      else if (nodeType === ELEMENT_NODE) this.element(child as Element, context);
    }
  }

  #readMarkup(element: Element, kind: string, context: Context): void {
    if (isDialog(element, kind, context.scope.position)) context.dialog = true;
    if (/^(h[1-6]|heading|legend)$/.test(kind)) context.reads = 'heading';
    else if (kind === 'li' || kind === 'listitem') context.reads = 'listitem';
    else if (kind === 'alert') context.reads = 'alert';
    else if (kind === 'tr' || kind === 'row') context.row = element;
    else if (kind === 'td' && element instanceof HTMLTableCellElement)
      context.column = this.#headersOf(element)[element.cellIndex];
  }

  #headersOf(cell: Element): Raw[] {
    const table = cell.closest('table');
    if (!table) return [];
    let headers = this.#headers.get(table);
    if (!headers) {
      const cells = [...(table.rows[0]?.cells ?? [])];
      const heads = table.tHead !== null || cells.every(({ localName }) => localName === 'th');
      headers = heads
        ? cells.flatMap((header) => Array<Raw>(header.colSpan).fill(header.textContent.trim().slice(0, 60) as Raw))
        : [];
      this.#headers.set(table, headers);
    }
    return headers;
  }

  #text(node: Text, context: Context): void {
    const { scope, style } = context;
    const { data } = node;
    if (!/\S/.test(data)) return (context.control ?? this.#run).space();
    if (!context.visible) return;
    const box = boxOfText(node);
    if (this.#isPastLimit(box, data.length)) return;
    const screen = this.measure ? scope.clip.drawn : undefined;
    const keepsLines = data.includes('\n') && style.whiteSpace.startsWith('pre');
    if (isReachable(box, scope) && isLegible(style, scope)) {
      if (!context.control && !this.#runContext) [this.#runContext, this.#runFork] = [context, this.#takeFork()];
      (context.control ?? this.#run).append(node, box, keepsLines, screen);
    } else if (screen && scope.opacity > 0 && intersect(box, screen)) {
      this.#faint.append(node, box, keepsLines, screen);
    }
  }

  #control(element: Element, role: Role, context: Context): void {
    const { scope } = context;
    this.#flush();
    const own = boxOf(element);
    const label = isShownByLabel(element) && !isReachable(own, scope) ? labelsOf(element)[0] : undefined;
    const [position, place] = [this.items.length, this.#placeFor(context)];
    const content = new Run();
    if (isContainer(role)) this.#inBlock(element, context);
    else if (role !== 'select' && role !== 'textarea') this.#children(element, { ...context, control: content });

    // A tab or a menu item that only wraps a link is one control, and the link has the handler.
    const [inner, second] = this.items.slice(position, position + 2);
    if (
      inner?.kind === 'control' &&
      !inner.hints &&
      !second &&
      !content.box &&
      /^(tab|menuitem|option|button)$/.test(role)
    )
      return void Object.assign(
        inner,
        place,
        { states: [...new Set([...inner.states, ...statesOf(element, role)])] },
        role !== 'button' && { role },
      );

    // A link around floats or positioned children has no box of its own.
    const box = label ? boxOf(label) : own.width && own.height ? own : (content.box ?? own);
    const listed = label
      ? label.checkVisibility({ opacityProperty: true, visibilityProperty: true })
      : isReachable(box, scope);
    const screen = this.measure ? intersect(own, scope.clip.drawn) : undefined;
    if (this.#isPastLimit(box, 40) || !(listed || screen)) return;

    const control = describeControl(element, role, content.drawn, screen);
    // Chromium draws its own complaint about a field into the page, and quotes the value in it.
    if (screen && control.error && element === this.#focused)
      this.blind.push(intersect(grow(screen, 400), viewportBox()) ?? screen);
    if (listed) {
      const item = {
        ...control,
        ...place,
        box,
        column: context.column,
        focused: element === this.#focused || undefined,
      };
      this.items.splice(position, 0, item);
      if (!context.dialog) this.beneath.set(element, item);
    } else if (screen && scope.opacity > 0) {
      if (control.sealed) this.blind.push(screen);
      this.painted.push(control.name, control.value ?? drawnIn('', undefined));
    }
  }

  #inBlock(element: Element, context: Context): void {
    this.#newBlock = true;
    this.#children(element, context);
    this.#flush();
  }

  #gap(cell: Element, context: Context): void {
    const box = boxOf(cell);
    if (context.visible && isReachable(box, context.scope) && !this.#isPastLimit(box, 1))
      this.items.push({ kind: 'text', text: '–' as Raw, box, ...this.#placeFor(context) });
  }

  #picture(element: Element, context: Context): void {
    const box = boxOf(element);
    const text = (element.getAttribute('aria-label') ?? element.getAttribute('alt') ?? '') as Raw;
    // In a table an icon is often the cell's value.
    const counts = Math.min(box.width, box.height) >= MIN_PICTURE || (context.row && text);
    if (!context.control && counts && isReachable(box, context.scope)) {
      this.#flush();
      this.items.push({ kind: 'picture', box, text, ...this.#placeFor(context) });
    }
    if (element.localName === 'svg') this.#children(element, context);
  }

  #frame(element: HTMLIFrameElement, { scope, style, visible, dialog }: Context): void {
    const box = boxOf(element);
    this.#flush();
    if (!visible) return;
    if (isReachable(box, scope))
      return void this.items.push({
        ...describeFrame(element, style, scope.clip.drawn),
        dialog,
        depth: this.#takeFork(),
      });
    const screen = this.measure && scope.opacity > 0 && intersect(box, scope.clip.drawn);
    if (screen) this.blind.push(screen);
  }

  /** The start or end of a box. Inside a control, or between inline boxes, it only separates words. */
  #edge({ control }: Context, inline: boolean): void {
    if (control || inline) return (control ?? this.#run).space();
    this.#flush();
    this.#flushFaint();
    this.#newBlock = true;
  }

  #flush(): void {
    const [run, context] = [this.#run, this.#runContext];
    if (!run.box || !context) return;
    this.items.push({
      kind: 'text',
      ...run.drawn,
      box: run.box,
      ...this.#placeFor(context, this.#runFork),
      style: context.reads,
      column: context.column,
    });
    this.#run = new Run();
    this.#runContext = undefined;
  }

  #flushFaint(): void {
    if (!this.#faint.box) return;
    this.painted.push(this.#faint.drawn);
    this.#faint = new Run();
  }

  #takeFork(): number {
    const fork = this.#fork;
    this.#fork = this.#depth;
    return fork;
  }

  #placeFor({ row, dialog }: Context, depth = this.#takeFork()): Pick<Item, 'join' | 'depth' | 'dialog'> {
    const join = !this.#newBlock ? 'inline' : row && row === this.#lastRow ? 'cell' : 'line';
    this.#newBlock = false;
    this.#lastRow = row;
    return { join, depth, dialog };
  }

  #isPastLimit(box: Box, length: number): boolean {
    const past = this.#length > MAX_TEXT && !intersect(box, this.#near);
    if (past) this.cut = true;
    else this.#length += length;
    return past;
  }
}

/** Reads this document. `onRead` is given its shadow roots. */
export function scan(measure: boolean, onRead: (shadows: ShadowRoot[]) => void): Scan {
  const root = document.documentElement;
  const walk = new Walk(measure);
  forgetVeils();
  walk.element(root, {
    scope: rootScope(),
    style: styleOf(root),
    localName: '',
    visible: true,
    cursor: 'auto',
  });
  walk.end();
  onRead(walk.shadows);
  const { items, painted, blind, cut } = walk;
  const isBehind = items.some(({ dialog }) => dialog) && behindModal();
  if (isBehind)
    for (const [element, { box, states }] of walk.beneath) if (isBehind(element, box)) states.push('covered');
  // Chromium lays its viewer over an empty document.
  if (document.contentType === 'application/pdf') {
    items.push({ kind: 'picture', join: 'line', box: viewportBox(), text: 'a PDF' as Raw });
    blind.push(viewportBox());
  }
  const viewport = { width: innerWidth, height: innerHeight, pixelRatio: devicePixelRatio };
  return {
    document: DOCUMENT_ID,
    opaque: window.origin === 'null',
    title: document.title as Raw,
    language: root.lang,
    items,
    painted,
    blind,
    cut,
    moving: measure && isTextInMotion([document, ...walk.shadows]),
    viewport,
  };
}
