// Ways to hide an element that neither the browser's visibility check nor a hit test notices.
import { intersect } from '@standin/core/geometry';
import type { Point } from '@standin/core/protocol/content';
import { ancestry, boxOf, elementAt } from './dom.ts';

/** Faded, blurred or masked past what a person would notice. */
export function isFaint(element: Element): boolean {
  let strength = 1;
  for (const each of ancestry(element)) {
    const { opacity, filter, maskImage } = getComputedStyle(each);
    const amount = (name: string) => new RegExp(String.raw`${name}\(([\d.]+)`).exec(filter)?.[1];
    const maskedAway = maskImage.includes('gradient') && !/rgb\(/.test(maskImage);
    if (maskedAway || Number(amount('blur') ?? 0) > 4) return true;
    strength *= Number(opacity) * Number(amount('opacity') ?? 1);
  }
  return strength < 0.3;
}

/** Put so far out that only the scroll bar knows of it. */
export function isExiled(element: Element): boolean {
  const isFarDown = (each: Element) => {
    const { position, top } = getComputedStyle(each);
    return position !== 'static' && parseFloat(top) >= 5000;
  };
  return boxOf(element).x + scrollX > Math.max(innerWidth, 1400) || [...ancestry(element)].some(isFarDown);
}

/** Opaque elements that let clicks through. Finding them reads every style, so it is done once for each scan. */
let veils: HTMLElement[] | undefined;
export const forgetVeils = (): void => (veils = undefined);

function isVeil(element: HTMLElement): boolean {
  const style = getComputedStyle(element);
  if (style.pointerEvents !== 'none' || style.visibility !== 'visible') return false;
  const paints =
    element.matches('img, canvas, video') ||
    /^rgb\(|, 0\.[89]\d*\)$/.test(style.backgroundColor) ||
    style.backgroundImage.includes('url(');
  return paints && !isFaint(element);
}

/** Whether such an element lies over most of this one. A floating label covers only a part. */
export function isVeiled(element: Element, { x, y }: Point): boolean {
  veils ??= [...document.querySelectorAll<HTMLElement>('body *')].filter(isVeil);
  const box = boxOf(element);
  return veils.some((veil) => {
    const shared = intersect(box, boxOf(veil));
    if (!shared || shared.width * shared.height < 0.8 * box.width * box.height || veil.contains(element)) return false;
    const { cssText } = veil.style;
    veil.style.setProperty('pointer-events', 'auto', 'important');
    const isOnTop = veil.contains(elementAt(x, y));
    veil.style.cssText = cssText;
    return isOnTop;
  });
}
