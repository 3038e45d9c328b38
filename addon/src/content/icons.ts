// What a control that shows only an icon is for, from the names that its markup gives the icon.

const ICON_CLASS = /(?:^|\s)(?:fa|bi|mdi|ti|ri|pi|lucide|feather|glyphicon|octicon|(?:\w+-)?icon)-{1,2}([a-z][a-z-]+)/g;
const LOOKS = /^(solid|regular|light|fw|lg|sm|xs|xl|small|large|only|button|btn|wrapper|container|left|right|white)$/;
/** With the word after it, as in "next month". */
const PURPOSE =
  /\b(close|dismiss|search|menu|delete|remove|destroy|trash|edit|add|next|prev(ious)?|back|play|pause|settings|share|reply|forward|send|star|like|more|expand|collapse|toggle|download|upload|refresh|cart|help|copy|save|filter|sort)\b( (?!b(ut)?to?n|icon)[a-z]+)?/;

const GLYPHS: [RegExp, string][] = [
  [/^[×✕✖✗]$/, 'close'],
  [/^[☰≡]$/, 'menu'],
  [/^[⋮⋯…]$/, 'more'],
  [/^[‹«←◀]$/, 'previous'],
  [/^[›»→▶]$/, 'next'],
  [/^🗑/u, 'delete'],
  [/^[✎✏]/, 'edit'],
];

const inWords = (name: string) =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .replace(/[\W_]+/g, ' ')
    .trim()
    .toLowerCase();

export const meaningOfGlyph = (text: string): string | undefined => GLYPHS.find(([glyph]) => glyph.test(text))?.[1];

export function iconName(control: Element): string {
  const parts = [control, ...control.querySelectorAll('i, span, svg, use, img')].slice(0, 6);
  const attribute = (...names: string[]) =>
    parts.flatMap((part) => names.flatMap((name) => part.getAttribute(name) ?? []));
  const named = [
    ...attribute('data-icon'),
    ...attribute('class').flatMap((classes) => Array.from(classes.matchAll(ICON_CLASS), ([, name = '']) => name)),
    ...attribute('href', 'xlink:href').flatMap((href) => /#(?:icon-)?([a-z][\w-]+)$/i.exec(href)?.[1] ?? []),
  ].find((name) => !LOOKS.test(name));
  const [purpose] = attribute('class', 'id', 'data-testid', 'src')
    .flatMap((names) => names.replace(/\.\w+$/, '').split(/[\s/]/))
    .flatMap((name) => PURPOSE.exec(inWords(name))?.[0] ?? []);
  return inWords(named ?? purpose ?? '');
}
