import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM_ID, FIREFOX_ID } from '@standin/core/protocol/names';
import { addonFolder } from '@standin/installers/paths';
import { findProgram, QUIET_CHROMIUM } from '@standin/installers/programs';
import { Builder } from 'selenium-webdriver';
import chrome from 'selenium-webdriver/chrome.js';
import firefox from 'selenium-webdriver/firefox.js';

export const BROWSERS = ['firefox', 'chromium'] as const;

const FIREFOX_UUID = '5d1c0e52-7a43-4f0b-9c55-0b6f5e2d9a11';

/** A real browser with the built add-on, under WebDriver. `env` must give it a home of its own. */
export async function startBrowser(
  family,
  { folder, env, chromiumProfile, pixelRatio = 1, dark = false, preferences = {} },
) {
  const environment = { ...process.env, STANDIN_PASSPHRASE: '', DBUS_SESSION_BUS_ADDRESS: 'disabled:', ...env };
  const builder = new Builder().setCapability('unhandledPromptBehavior', 'ignore');
  if (family === 'firefox') {
    const profile = join(folder, 'profile');
    mkdirSync(profile);
    const options = new firefox.Options()
      .setBinary(findProgram('firefox'))
      .addArguments('--headless', '--profile', profile, '--width=1280', '--height=900');
    const all = {
      'extensions.webextensions.uuids': JSON.stringify({ [FIREFOX_ID]: FIREFOX_UUID }),
      'layout.css.devPixelsPerPx': String(pixelRatio),
      'ui.systemUsesDarkTheme': Number(dark),
      ...preferences,
    };
    for (const [name, value] of Object.entries(all)) options.setPreference(name, value);
    const service = new firefox.ServiceBuilder(findProgram('geckodriver'))
      .addArguments('--allow-system-access')
      .setEnvironment(environment);
    const driver = await builder.forBrowser('firefox').setFirefoxOptions(options).setFirefoxService(service).build();
    await driver.installAddon(addonFolder('firefox'), true);
    return { driver, profile, base: `moz-extension://${FIREFOX_UUID}` };
  }
  const options = new chrome.Options()
    .setBinaryPath(findProgram('chromium'))
    .addArguments(
      '--headless=new',
      '--window-size=1280,900',
      `--user-data-dir=${chromiumProfile}`,
      `--load-extension=${addonFolder('chromium')}`,
    )
    .addArguments(
      `--force-device-scale-factor=${pixelRatio}`,
      ...QUIET_CHROMIUM,
      ...(dark ? ['--force-dark-mode'] : []),
    )
    // The usual first page sometimes never loads while an add-on is starting, and the driver then waits for ever.
    .setUserPreferences({ session: { restore_on_startup: 4, startup_urls: ['about:blank'] } })
    // The driver would otherwise run background tabs at full speed, which no user's browser does.
    .excludeSwitches(
      'disable-background-timer-throttling',
      'disable-backgrounding-occluded-windows',
      'disable-popup-blocking',
    );
  const service = new chrome.ServiceBuilder(findProgram('chromedriver')).setEnvironment(environment);
  const driver = await builder.forBrowser('chrome').setChromeOptions(options).setChromeService(service).build();
  return { driver, profile: chromiumProfile, base: `chrome-extension://${CHROMIUM_ID}` };
}
