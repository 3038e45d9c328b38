import { intersect } from '@standin/core/geometry';
import type { Outcome, Point } from '@standin/core/protocol/content';
import { ancestry, contentBoxOf, elementAt, toBox, viewportBox } from './dom.ts';
import { frameOf } from './frames.ts';
import { labelsOf } from './names.ts';
import { isDisabled } from './roles.ts';

/** Where to try within a box. The middle may be under a badge while the rest is free. */
const SPOTS = [
  [0.5, 0.5],
  [0.2, 0.5],
  [0.8, 0.5],
  [0.5, 0.2],
  [0.5, 0.8],
] as const;

/** `surfaces` are the elements on which a click counts as a click on the target. */
function freePoint(surfaces: Element[]): Point | undefined {
  for (const rect of surfaces.flatMap((surface) => [
    ...surface.getClientRects(),
    ...(surface.firstElementChild?.getClientRects() ?? []),
  ])) {
    const box = intersect(toBox(rect), viewportBox());
    if (!box) continue;
    for (const [across, down] of SPOTS) {
      const point = { x: box.x + box.width * across, y: box.y + box.height * down };
      const hit = elementAt(point.x, point.y);
      // Slotted content of a closed root does not know its slot, so ask the target too.
      const slotted = (surface: Element) =>
        [...surface.querySelectorAll('slot')].some((slot) =>
          slot.assignedNodes().some((node) => node.contains(hit) || node.parentNode === hit),
        );
      if ([...ancestry(hit)].some((element) => surfaces.includes(element)) || surfaces.some(slotted)) return point;
    }
  }
  return undefined;
}

/** Brings a control into sight and finds a point where a person could click it. */
export function aim(element: Element): Point | Outcome {
  if (isDisabled(element)) return 'disabled';
  const toggles = element.matches('input[type=checkbox], input[type=radio]');
  const surfaces = [element, ...(toggles ? labelsOf(element) : [])].filter((surface) =>
    surface.checkVisibility({ visibilityProperty: true, opacityProperty: !toggles }),
  );
  if (!surfaces.length) return 'hidden';
  // A floating label lies over its own field, and passes clicks on to it.
  const clickable = [
    ...surfaces,
    ...(toggles
      ? []
      : labelsOf(element).filter(
          (label) =>
            intersect(toBox(label.getBoundingClientRect()), toBox(element.getBoundingClientRect())) &&
            !label.contains(element),
        )),
  ];
  const there = window === top && freePoint(clickable);
  if (there) return there;
  surfaces.at(-1)?.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  return freePoint(clickable) ?? 'covered';
}

export function aimThrough(nonce: string, inner: Point): Point | Outcome {
  const frame = frameOf(nonce);
  if (!frame?.isConnected) return 'stale';
  if (!frame.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return 'hidden';
  const outer = () => {
    const { x, y } = contentBoxOf(frame);
    const scale = frame.getBoundingClientRect().width / frame.offsetWidth;
    const point = { x: x + inner.x * scale, y: y + inner.y * scale };
    return elementAt(point.x, point.y) === frame ? point : undefined;
  };
  // Browsers do not always let a frame from another site scroll its parent.
  const attempt = (block: ScrollLogicalPosition) => (frame.scrollIntoView({ block, behavior: 'instant' }), outer());
  return outer() ?? attempt('center') ?? attempt('start') ?? attempt('end') ?? 'covered';
}
