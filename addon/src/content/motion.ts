// A browser runs some animations on a thread of their own, so a capture can show text where no script finds it.
import { grow, intersect } from '@standin/core/geometry';
import { boxOf, shadowOf, styleOf, viewportBox } from './dom.ts';

const MOVING = /^(transform|translate|rotate|scale|offsetDistance)$/;

/** What these show is no part of their text content. */
const HOLDERS = 'input, select, textarea, iframe';

function movesText({ effect, playState }: Animation): boolean {
  const keyed = effect as KeyframeEffect | null;
  const target = keyed?.target;
  if (!target || playState !== 'running') return false;
  const { pseudoElement } = keyed;
  const style = pseudoElement ? getComputedStyle(target, pseudoElement) : styleOf(target);
  const properties = keyed.getKeyframes().flatMap((frame) => Object.keys(frame));
  // Text at no opacity is not measured, and may be fading in.
  const shifts = properties.some((name) => MOVING.test(name) || (name === 'opacity' && style.opacity === '0'));
  const holdsText = pseudoElement
    ? /[\p{L}\p{N}]/u.test(style.content.replace(/^(none|normal)$/, ''))
    : /[\p{L}\p{N}]/u.test(target.textContent) ||
      shadowOf(target) !== null ||
      target.matches(`${HOLDERS}, :has(${HOLDERS})`);
  return shifts && holdsText && intersect(boxOf(target), grow(viewportBox(), innerHeight / 2)) !== undefined;
}

export const isTextInMotion = (roots: readonly (Document | ShadowRoot)[]): boolean =>
  roots.some((root) => root.getAnimations().some(movesText));
