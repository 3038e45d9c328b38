// Finds the elements that show more when the pointer is over them, from the page's own style sheets.

const REVEALING = /^([^:]+):hover([\s>][^:]+)$/;

const known = new WeakMap<CSSStyleSheet, { length: number; rules: CSSStyleRule[] }>();

/** Sheets from other origins cannot be read. */
export function hoverRules(sheet: CSSStyleSheet): CSSStyleRule[] {
  try {
    const { cssRules } = sheet;
    if (known.get(sheet)?.length !== cssRules.length) {
      const rules = ([...cssRules] as CSSStyleRule[]).filter((rule) =>
        (rule.selectorText ?? rule.cssText).includes(':hover'),
      );
      known.set(sheet, { length: cssRules.length, rules });
    }
  } catch {
    return [];
  }
  return known.get(sheet)?.rules ?? [];
}

export function findHoverable(): Set<Element> {
  const selectors = [...document.styleSheets]
    .flatMap(hoverRules)
    .filter(({ style }) => style?.display || style?.visibility || style?.opacity === '1')
    .flatMap(({ selectorText }) => (selectorText.includes('"') ? [] : selectorText.split(',')));
  return new Set(
    selectors.flatMap((selector) => {
      const [, holder, shown] = REVEALING.exec(selector.trim()) ?? [];
      if (!holder || !shown || !CSS.supports(`selector(${holder}${shown})`)) return [];
      return [...document.querySelectorAll(holder + shown)]
        .filter((element) => !element.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        .flatMap((element) => element.parentElement?.closest(holder) ?? []);
    }),
  );
}
