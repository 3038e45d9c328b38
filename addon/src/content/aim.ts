import { intersect } from '@standin/core/geometry';
import type { Outcome, Point } from '@standin/core/protocol/content';
import { ancestry, boxOf, contentBoxOf, elementAt, toBox, viewportBox } from './dom.ts';
import { frameOf } from './frames.ts';
import { labelsOf } from './names.ts';
import { isDisabled } from './roles.ts';
import { isExiled, isFaint, isVeiled } from './tricks.ts';

/** Where to try within a box. The middle may be under a badge while the rest is free. */
const SPOTS = [
  [0.5, 0.5],
  [0.2, 0.5],
  [0.8, 0.5],
  [0.5, 0.2],
  [0.5, 0.8],
] as const;

/** These are often invisible, and their labels are what a person sees and clicks. */
export const isShownByLabel = (element: Element): boolean =>
  element.matches('input:is([type=checkbox], [type=radio], [type=file])');

/** The input of a drop-down can be a sliver in the box that a person takes for the field. */
export function faceOf(element: Element): Element {
  if (!element.matches('input[role=combobox]')) return element;
  const around = [...ancestry(element)].slice(0, 4);
  return around.find((each) => boxOf(each).width >= 40) ?? element;
}

/** Whether a click at the point would count as a click on one of `surfaces`. */
function reaches(surfaces: Element[], { x, y }: Point): boolean {
  const hit = elementAt(x, y);
  // Slotted content of a closed root does not know its slot, so ask the target too.
  const slotted = (surface: Element) =>
    [...surface.querySelectorAll('slot')].some((slot) =>
      slot.assignedNodes().some((node) => node.contains(hit) || node.parentNode === hit),
    );
  return [...ancestry(hit)].some((element) => surfaces.includes(element)) || surfaces.some(slotted);
}

function freePoint(surfaces: Element[], margin: number): Point | undefined {
  const offsets = margin ? [-margin, margin] : [0];
  for (const rect of surfaces.flatMap((surface) => [
    ...surface.getClientRects(),
    ...(surface.firstElementChild?.getClientRects() ?? []),
  ])) {
    const box = intersect(toBox(rect), viewportBox());
    if (!box) continue;
    for (const [across, down] of SPOTS) {
      const [x, y] = [box.x + box.width * across, box.y + box.height * down];
      if (offsets.every((offset) => reaches(surfaces, { x: x + offset, y: y + offset }))) return { x, y };
    }
  }
  return undefined;
}

/** Brings a control into sight and finds a point where a person could click it, and would not miss by `margin`. */
export function aim(element: Element, margin = 0): Point | Outcome {
  if (isDisabled(element)) return 'disabled';
  const byLabel = isShownByLabel(element);
  const surfaces = [faceOf(element), ...(byLabel ? labelsOf(element) : [])].filter((surface) =>
    surface.checkVisibility({ visibilityProperty: true, opacityProperty: !byLabel }),
  );
  if (!surfaces.length) return 'hidden';
  // A floating label lies over its own field, and passes clicks on to it.
  const floating = labelsOf(element).filter(
    (label) => intersect(boxOf(label), boxOf(element)) && !label.contains(element),
  );
  const clickable = [...surfaces, ...floating];
  const there = window === top && freePoint(clickable, margin);
  if (there) return there;
  surfaces.at(-1)?.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  return freePoint(clickable, margin) ?? 'covered';
}

export function aimThrough(nonce: string, inner: Point): Point | Outcome {
  const frame = frameOf(nonce);
  if (!frame?.isConnected) return 'stale';
  if (!frame.checkVisibility({ visibilityProperty: true }) || isFaint(frame) || isExiled(frame)) return 'hidden';
  const outer = () => {
    const { x, y } = contentBoxOf(frame);
    const scale = frame.getBoundingClientRect().width / frame.offsetWidth;
    const point = { x: x + inner.x * scale, y: y + inner.y * scale };
    return scale >= 0.4 && elementAt(point.x, point.y) === frame && !isVeiled(frame, point) ? point : undefined;
  };
  // Browsers do not always let a frame from another site scroll its parent.
  const attempt = (block: ScrollLogicalPosition) => (frame.scrollIntoView({ block, behavior: 'instant' }), outer());
  return outer() ?? attempt('center') ?? attempt('start') ?? attempt('end') ?? 'covered';
}
