import { delimiter, join } from 'node:path';
import which from 'which';
import { TOOLS, type Family } from './paths.ts';

/** The names and places that each program goes by, best first. */
const PROGRAMS = {
  firefox: [
    'firefox-esr',
    'firefox',
    'firefox-developer-edition',
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    String.raw`C:\Program Files\Mozilla Firefox\firefox.exe`,
  ],
  chromium: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`,
  ],
  age: ['age'],
  ollama: [
    'ollama',
    '/Applications/Ollama.app/Contents/Resources/ollama',
    join(process.env.LOCALAPPDATA ?? '/', 'Programs/Ollama/ollama.exe'),
  ],
  geckodriver: ['geckodriver'],
  chromedriver: ['chromedriver'],
};

export type Program = keyof typeof PROGRAMS;

/** `STANDIN_FIREFOX`, `STANDIN_CHROMIUM` and so on name a program that is somewhere else. */
export function findProgram(program: Program): string | undefined {
  const path = [process.env.PATH, join(TOOLS, program, 'bin')].join(delimiter);
  const chosen = process.env[`STANDIN_${program.toUpperCase()}`];
  return (
    (chosen ? [chosen] : PROGRAMS[program]).map((name) => which.sync(name, { path, nothrow: true })).find(Boolean) ??
    undefined
  );
}

export const findBrowsers = (): Family[] => (['firefox', 'chromium'] as const).filter(findProgram);

/** Keeps a new Chromium profile quiet. Its sandbox cannot start as root, and is turned off only then. */
export const QUIET_CHROMIUM = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--password-store=basic',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
