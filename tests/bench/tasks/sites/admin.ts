import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LOGIN } from '../../../support/belongings.ts';
import { installed, serveProgram } from './program.ts';

const VERSION = '5.2';
const MANAGE = join(import.meta.dirname, 'django/manage.py');

const pythonIn = (folder) => join(folder, process.platform === 'win32' ? 'Scripts' : 'bin', 'python');

/** Django's admin over a small stockroom, with a new database. `/enter` signs in, and `rows` reads a table. */
export async function admin() {
  const python = pythonIn(
    installed(`django-${VERSION}`, (folder) => [
      ['python3', '-m', 'venv', folder],
      [pythonIn(folder), '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', `django~=${VERSION}.0`],
    ]),
  );
  const folder = mkdtempSync(join(tmpdir(), 'standin-admin-'));
  const env = {
    ...process.env,
    PYTHONDONTWRITEBYTECODE: '1',
    DATABASE: join(folder, 'db.sqlite3'),
    ADMIN_NAME: LOGIN.username,
    ADMIN_PASSWORD: LOGIN.password,
  };
  const { url, close } = await serveProgram((port) => [python, MANAGE, 'serve', String(port)], env);
  return {
    url,
    rows: (table) => JSON.parse(execFileSync(python, [MANAGE, 'rows', table], { env, encoding: 'utf8' })),
    close() {
      close();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
