import { CHROMIUM_KEY, FIREFOX_ID, VERSION } from '@standin/core/protocol/names';

export type Target = 'firefox' | 'chromium';

const icons = Object.fromEntries([16, 32, 48, 128].map((size) => [size, `icons/${size}.png`]));

/** docs/privacy.md gives the reason for each. */
const permissions = [
  'nativeMessaging',
  'scripting',
  'tabs',
  'webNavigation',
  'webRequest',
  'notifications',
  'contextMenus',
];

const shared = {
  manifest_version: 3,
  name: 'Standin',
  version: VERSION,
  description: 'A browser agent that works for you without learning who you are.',
  icons,
  incognito: 'not_allowed',
  action: { default_title: 'Standin', default_popup: 'ui/popup.html', default_icon: icons },
  options_ui: { page: 'ui/options.html', open_in_tab: true },
  commands: {
    _execute_action: { suggested_key: { default: 'Alt+Shift+K' } },
    // With F, Firefox opens its File menu.
    fill: { suggested_key: { default: 'Alt+Shift+L' }, description: 'Fill this form' },
  },
  host_permissions: ['<all_urls>'],
  content_security_policy: {
    extension_pages:
      "default-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; object-src 'none'",
  },
};

export const manifests: Record<Target, object> = {
  firefox: {
    ...shared,
    permissions,
    action: { ...shared.action, default_area: 'navbar' },
    background: { scripts: ['background.js'] },
    browser_specific_settings: {
      gecko: {
        id: FIREFOX_ID,
        strict_min_version: '142.0',
        // Mozilla counts what goes to a native host as transmitted, though it stays on this computer.
        data_collection_permissions: {
          required: [
            'websiteContent',
            'browsingActivity',
            'personallyIdentifyingInfo',
            'authenticationInfo',
            'financialAndPaymentInfo',
          ],
        },
      },
    },
  },
  chromium: {
    ...shared,
    permissions: [...permissions, 'debugger', 'offscreen'],
    background: { service_worker: 'background.js' },
    minimum_chrome_version: '126',
    key: CHROMIUM_KEY,
  },
};
