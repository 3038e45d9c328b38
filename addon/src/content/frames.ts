import { intersect, type Box } from '@standin/core/geometry';
import type { FrameItem } from '@standin/core/page';
import { ancestry, contentBoxOf, randomId } from './dom.ts';

type FrameElement = HTMLIFrameElement;

const nonces = new WeakMap<Element, string>();
const frames = new Map<string, WeakRef<FrameElement>>();

export const frameOf = (nonce: string): FrameElement | undefined => frames.get(nonce)?.deref();

function isOnlyMoved(element: Element): boolean {
  const { transform, rotate, scale, zoom } = getComputedStyle(element);
  const { a, b, c, d, is2D } = new DOMMatrix(transform);
  return (
    is2D && a === 1 && b === 0 && c === 0 && d === 1 && rotate === 'none' && scale === 'none' && Number(zoom || 1) === 1
  );
}

/**
 * Chromium cannot tell which frame an element holds. So the element gets a nonce, which is posted into the frame and
 * reported from there to the background.
 */
export function describeFrame(frame: FrameElement, style: CSSStyleDeclaration, screen: Box): FrameItem {
  const nonce = nonces.get(frame) ?? randomId();
  nonces.set(frame, nonce);
  frames.set(nonce, new WeakRef(frame));
  frame.contentWindow?.postMessage({ standinFrame: nonce }, '*');
  const box = contentBoxOf(frame, style);
  const upright = [...ancestry(frame)].every(isOnlyMoved);
  const { x, y, width, height } = frame.getBoundingClientRect();
  return {
    kind: 'frame',
    join: 'line',
    nonce,
    box,
    upright,
    visible: intersect(upright ? box : { x, y, width, height }, screen),
  };
}

export function onAdoption(report: (nonce: string) => void, signal: AbortSignal): void {
  const listener = ({ source, data }: MessageEvent<{ standinFrame?: unknown } | null>) => {
    if (window !== top && source === parent && typeof data?.standinFrame === 'string') report(data.standinFrame);
  };
  window.addEventListener('message', listener, { signal });
}
