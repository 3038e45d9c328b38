import browser from 'webextension-polyfill';

const FILL = 'fill';

/** Calls `fill` for the keyboard shortcut and the context menu. The popup opens too, for the sheet, the result and Undo. */
export function onFillWanted(fill: (tab: number | undefined) => void): void {
  function trigger(name: unknown, tab: { id?: number } | undefined): void {
    if (name !== FILL) return;
    // Where the popup cannot open, the badge and a notification still call the user.
    browser.action.openPopup().catch(() => undefined);
    fill(tab?.id);
  }
  browser.commands.onCommand.addListener(trigger);
  browser.contextMenus.onClicked.addListener(({ menuItemId }, tab) => trigger(menuItemId, tab));
  // Browsers differ in whether a menu outlasts a restart.
  void browser.contextMenus.removeAll().then(() =>
    browser.contextMenus.create({
      id: FILL,
      title: 'Fill this form with Standin',
      contexts: ['editable', 'page', 'frame'],
      documentUrlPatterns: ['http://*/*', 'https://*/*'],
    }),
  );
}
