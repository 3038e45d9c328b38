import { intersect, type Box } from '@standin/core/geometry';
import { boxOf, viewportBox } from './dom.ts';

const EVERYWHERE: Box = { x: -1e9, y: -1e9, width: 2e9, height: 2e9 };
const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };

/** What the ancestors' `overflow` leaves of the plane. */
interface Clip {
  /** Where content can be drawn now. */
  drawn: Box;
  /** Where content can be, and still be brought into sight by scrolling. */
  reachable: Box;
}

/** What an element inherits that decides whether a person can see it. */
export interface Scope {
  clip: Clip;
  /** The clip of the nearest positioned ancestor, which is the one that holds for `position: absolute`. */
  absoluteClip: Clip;
  opacity: number;
  /** Undefined where it cannot be told from the ancestors alone. */
  background: string | undefined;
  /** The element's own, which are not passed down. */
  position?: string;
  overflow?: string;
}

export function rootScope(): Scope {
  const root = document.scrollingElement ?? document.documentElement;
  const width = Math.max(root.scrollWidth, innerWidth);
  const left = getComputedStyle(document.body ?? root).direction === 'rtl' ? innerWidth - width : 0;
  const reachable = {
    x: left - scrollX,
    y: -scrollY,
    width,
    height: Math.max(root.scrollHeight, document.body?.scrollHeight ?? 0, innerHeight),
  };
  const clip = { drawn: viewportBox(), reachable };
  const light = !getComputedStyle(root).colorScheme.includes('dark') && window === top;
  return { clip, absoluteClip: clip, opacity: 1, background: light ? 'rgb(255, 255, 255)' : undefined };
}

function clipBy(element: Element, overflow: string, outer: Clip): Clip {
  if (overflow === 'visible' || element === document.documentElement || element === document.body) return outer;
  const box = boxOf(element);
  const [overflowX = overflow, overflowY = overflowX] = overflow.split(' ');
  const across = (clips: boolean, within: Box) => (clips ? within : EVERYWHERE);
  const axes = ({ x, width }: Box, { y, height }: Box): Box => ({ x, y, width, height });
  const drawn =
    intersect(outer.drawn, axes(across(overflowX !== 'visible', box), across(overflowY !== 'visible', box))) ?? NOWHERE;

  const window = intersect(outer.reachable, box);
  const reach = (mode: string) =>
    mode === 'visible' ? outer.reachable : !window ? NOWHERE : /auto|scroll/.test(mode) ? EVERYWHERE : window;
  return { drawn, reachable: axes(reach(overflowX), reach(overflowY)) };
}

/** The usual ways to hide text from the eye and keep it for screen readers. */
const isClippedAway = (style: CSSStyleDeclaration) =>
  /^rect\([01]px,? [01]px/.test(style.getPropertyValue('clip')) || /^(inset\((50|100)%|circle\(0)/.test(style.clipPath);

export function enter(element: Element, style: CSSStyleDeclaration, display: string, outer: Scope): Scope {
  const { position, backgroundColor } = style;
  const clips = !/^(inline|contents|table-row.*)$/.test(display) || element instanceof SVGSVGElement;
  const overflow = clips ? style.overflow : 'visible';
  const floats = position === 'absolute' || position === 'fixed';
  const free = position === 'fixed' || (floats && element.matches(':modal, :popover-open'));
  const inherited = free
    ? { drawn: viewportBox(), reachable: viewportBox() }
    : floats
      ? outer.absoluteClip
      : outer.clip;
  let clip = clipBy(element, overflow, inherited);
  if (position !== 'static' && isClippedAway(style)) clip = { ...clip, reachable: NOWHERE };

  let { background } = outer;
  // A positioned element may lie over a picture that is not its ancestor.
  if (floats || (position !== 'static' && element.querySelector('img, video, canvas'))) background = undefined;
  if (backgroundColor !== 'rgba(0, 0, 0, 0)')
    background = backgroundColor.startsWith('rgb(') ? backgroundColor : undefined;
  if (background && style.backgroundImage !== 'none') background = undefined;

  return {
    clip,
    absoluteClip: position === 'static' ? outer.absoluteClip : clip,
    opacity: outer.opacity * Number(style.opacity),
    background,
    position,
    overflow,
  };
}

/** Whether a person could see the box, by scrolling if need be. */
export function isReachable(box: Box, { clip, opacity }: Scope): boolean {
  const part = intersect(box, clip.reachable);
  return opacity >= 0.1 && part !== undefined && part.width > 1 && part.height > 1;
}

const channels = (colour: string) => (colour.startsWith('rgb') ? (colour.match(/[\d.]+/g)?.map(Number) ?? []) : []);

/** A page has few pairs of colours, and many texts. */
const contrasts = new Map<string, boolean>();

function standsOut(colour: string, background: string): boolean {
  let stands = contrasts.get(colour + background);
  if (stands === undefined) {
    const ink = channels(colour);
    const difference = Math.max(...channels(background).map((channel, i) => Math.abs(channel - (ink[i] ?? 0))));
    contrasts.set(colour + background, (stands = !ink.length || difference * (ink[3] ?? 1) > 12));
  }
  return stands;
}

/** False for text that is too small or too close to its background to read: a way to give orders to a model alone. */
export const isLegible = (style: CSSStyleDeclaration, { background }: Scope): boolean =>
  parseFloat(style.fontSize) >= 5 && (!background || standsOut(style.color, background) || style.textShadow !== 'none');
