import { intersect, move, type Box, type WordBox } from '@standin/core/geometry';
import type { Drawn, FrameItem, Item, Page, Scan } from '@standin/core/page';
import type { Raw } from '@standin/core/text';

/** A document's scan, with those of the frames in it by their nonces. */
export interface ScanTree {
  scan: Scan;
  origin: string;
  children: Map<string, ScanTree>;
}

/** What a frame holds lies deeper than anything round it. */
const FRAME_DEPTH = 1000;

type Content = Pick<Page, 'items' | 'painted' | 'blind' | 'cut' | 'moving' | 'origins'>;

/** Moves a frame's content into its parent's coordinates, keeping only the words that show through the frame. */
function place(content: Content, { box, visible, upright, depth, dialog }: FrameItem): Content {
  const shown = (inner: Box) => (upright && visible && intersect(move(inner, box.x, box.y), visible)) || undefined;
  const placeWord = (word: WordBox) => {
    const part = shown(word.box);
    return part ? [{ ...word, box: part }] : [];
  };
  const placeDrawn = <D extends Drawn>(drawn: D): D =>
    drawn.words ? { ...drawn, words: drawn.words.flatMap(placeWord) } : drawn;
  const placeItem = (item: Item, i: number): Item => {
    const moved = {
      ...item,
      box: move(item.box, box.x, box.y),
      depth: i ? FRAME_DEPTH + (item.depth ?? 0) : depth,
      dialog: dialog ?? item.dialog,
    };
    return moved.kind === 'control'
      ? { ...moved, name: placeDrawn(moved.name), value: moved.value && placeDrawn(moved.value) }
      : placeDrawn(moved);
  };
  return {
    ...content,
    items: content.items.map(placeItem),
    painted: content.painted.map(placeDrawn),
    blind: content.blind.flatMap((inner) => shown(inner) ?? []),
  };
}

/** Joins the documents of a tab in reading order. A frame that could not be entered is a picture. */
function compose({ scan, origin, children }: ScanTree): Content {
  const { painted, blind, cut, moving } = scan;
  const whole = { painted, blind, cut, moving, origins: { [scan.document]: scan.opaque ? 'null' : origin } };
  const items = scan.items.flatMap((item): Item[] => {
    // A content script speaks for its own document only.
    if (item.kind === 'control') return item.document === scan.document ? [item] : [];
    if (item.kind !== 'frame') return [item];
    const child = children.get(item.nonce);
    if (item.visible && !(child && item.upright)) whole.blind = [...whole.blind, item.visible];
    if (!child) return [{ kind: 'picture', box: item.box, join: 'line', text: 'a frame that cannot be read' as Raw }];
    const inner = place(compose(child), item);
    whole.painted = [...whole.painted, ...inner.painted];
    whole.blind = [...whole.blind, ...inner.blind];
    whole.cut ||= inner.cut;
    whole.moving ||= inner.moving && item.visible !== undefined;
    whole.origins = { ...inner.origins, ...whole.origins };
    return inner.items;
  });
  return { ...whole, items };
}

export function pageOf(tree: ScanTree, url: string): Page {
  const { title, language, viewport } = tree.scan;
  return { ...compose(tree), url: url as Raw, title, language, viewport };
}
