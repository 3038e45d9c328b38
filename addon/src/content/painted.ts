import { grow, intersect, union, type Box } from '@standin/core/geometry';
import type { Drawn } from '@standin/core/page';
import { drawnIn } from './controls.ts';
import { boxOf } from './dom.ts';

const OPAQUE_ELEMENTS = 'img, svg, canvas, video, embed, object, input[type=image]';

const drawsImage = (style: CSSStyleDeclaration) =>
  /url\(|element\(|paint\(/.test(style.backgroundImage + style.borderImageSource + style.maskImage + style.content);

/** The text of a `content` value. Firefox leaves `attr()` for us to resolve. */
const generatedText = (content: string, element: Element) =>
  Array.from(content.matchAll(/url\("(?:\\.|[^"\\])*"\)|"((?:\\.|[^"\\])*)"|attr\(([\w-]+)/g), ([, text, attribute]) =>
    attribute ? (element.getAttribute(attribute) ?? '') : (text?.replace(/\\a ?/g, ' ').replace(/\\(.)/g, '$1') ?? ''),
  ).join('');

/** No API gives a pseudo-element's box. One in the flow is inside its element; any other is placed by its offsets. */
function pseudoBox(element: Element, own: CSSStyleDeclaration, pseudo: CSSStyleDeclaration): Box {
  const box = boxOf(element);
  if (pseudo.position !== 'absolute' && pseudo.position !== 'fixed') {
    return {
      ...box,
      width: Math.max(box.width, element.scrollWidth),
      height: Math.max(box.height, element.scrollHeight),
    };
  }
  const parent = own.position === 'static' ? (element as HTMLElement).offsetParent : element;
  const positioned = parent && getComputedStyle(parent).position !== 'static';
  const origin =
    pseudo.position === 'fixed' ? { x: 0, y: 0 } : positioned ? boxOf(parent) : { x: -scrollX, y: -scrollY };
  const px = (...lengths: string[]) => lengths.reduce((sum, length) => sum + (parseFloat(length) || 0), 0);
  const { e: shiftX, f: shiftY } = new DOMMatrix(pseudo.transform);
  const placed = {
    x: origin.x + px(pseudo.left, pseudo.marginLeft) + shiftX,
    y: origin.y + px(pseudo.top, pseudo.marginTop) + shiftY,
    width: px(pseudo.width, pseudo.paddingLeft, pseudo.paddingRight),
    height: px(pseudo.height, pseudo.paddingTop, pseudo.paddingBottom),
  };
  return placed.width && placed.height ? grow(placed, 4) : union(box, grow(placed, 200));
}

/** What an element draws inside `screen` beyond its text nodes: text that can be read here, and pixels that cannot. */
export function paintingOf(
  element: Element,
  style: CSSStyleDeclaration,
  screen: Box,
): { painted: Drawn[]; blind: Box[] } {
  const painted: Drawn[] = [];
  const blind: Box[] = [];
  // The root's background fills the viewport, whatever the root's own size.
  const whole = element === document.documentElement || element === document.body ? screen : boxOf(element);
  if (!intersect(grow(whole, 300), screen)) return { painted, blind };

  const box = intersect(whole, screen);
  if (box && (element.matches(OPAQUE_ELEMENTS) || drawsImage(style))) blind.push(box);
  if (box && element.matches(':placeholder-shown'))
    painted.push(drawnIn(element.getAttribute('placeholder') ?? '', box));

  for (const name of style.display === 'list-item' ? ['::before', '::after', '::marker'] : ['::before', '::after']) {
    const pseudo = getComputedStyle(element, name);
    if (/^(none|normal)$/.test(pseudo.content) || pseudo.display === 'none' || pseudo.visibility !== 'visible')
      continue;
    const text = generatedText(pseudo.content, element);
    if (!text.trim() && !drawsImage(pseudo)) continue;
    const around =
      name === '::marker' ? { ...whole, x: 0, width: whole.x + whole.width } : pseudoBox(element, style, pseudo);
    const part = intersect(around, screen);
    if (part && drawsImage(pseudo)) blind.push(part);
    if (part && text.trim()) painted.push(drawnIn(text, part));
  }
  return { painted, blind };
}
