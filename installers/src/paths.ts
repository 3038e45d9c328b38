import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

const folders = envPaths('standin', { suffix: '' });

/** This file is two folders below the root, both as source and in the host's bundle. */
export const ROOT = resolve(import.meta.dirname, '../..');

export type Family = 'firefox' | 'chromium';

export const addonFolder = (family: Family): string => join(ROOT, 'addon/dist', family);
export const HOST_SCRIPT = join(ROOT, 'native-host/dist/host.js');
export const CLI_SCRIPT = join(ROOT, 'native-host/dist/cli.js');

/** Where the vault, the settings and the journal are kept. */
export const dataHome = (): string => resolve(process.env.STANDIN_HOME || folders.data);

/** Programs that Standin installed for itself. Nothing here is the user's data. */
export const TOOLS = join(folders.cache, 'tools');
