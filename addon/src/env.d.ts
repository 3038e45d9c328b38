/** The browser that this build is for. */
declare const __BROWSER__: 'firefox' | 'chromium';
