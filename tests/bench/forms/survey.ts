/// <reference lib="dom" />

/**
 * Each control in the order that labels count them, and whether it is hidden as the corpus means it.
 * This runs in the page, so it can use nothing from outside itself.
 */
export const survey = () =>
  Array.from(document.querySelectorAll('input,select,textarea'), (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const drawn = control.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    let folded = false;
    for (let outer = control.parentElement; outer && !folded; outer = outer.parentElement)
      folded = getComputedStyle(outer).overflow === 'hidden' && !outer.getBoundingClientRect().height;
    return {
      box: { x, y, width, height },
      hidden: !drawn || folded || !width || !height || control.getAttribute('aria-hidden') === 'true',
    };
  });
