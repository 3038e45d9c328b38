// How the command line finds the host of a running browser. Each host leaves a note of its socket in the data folder.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { createConnection, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

/** Names the socket of the command that owns a throwaway browser. Its host calls there and leaves no note. */
export const OWNER_VARIABLE = 'STANDIN_OWNER';

/** Listens in a folder that only this user can enter, until the process exits. */
export async function listenPrivately(onSocket: (socket: Socket) => void): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'standin-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const path = process.platform === 'win32' ? join(String.raw`\\.\pipe`, basename(folder)) : join(folder, 'socket');
  await once(createServer(onSocket).listen(path).unref(), 'listening');
  return path;
}

export async function dial(path: string): Promise<Socket> {
  const socket = createConnection(path);
  await once(socket, 'connect');
  return socket;
}

/** Returns a function that makes this host the one that commands reach. */
export function advertise(home: string, socketPath: string): () => void {
  const note = join(home, 'hosts', String(process.pid));
  process.once('exit', () => rmSync(note, { force: true }));
  return () => {
    mkdirSync(join(home, 'hosts'), { recursive: true, mode: 0o700 });
    writeFileSync(note, socketPath, { mode: 0o600 });
  };
}

/** The host of the browser that was focused last, or undefined if none is running. */
export async function dialLatestHost(home: string): Promise<Socket | undefined> {
  const folder = join(home, 'hosts');
  const names = await readdir(folder).catch(() => []);
  const notes = await Promise.all(
    names.map(async (name) => ({
      path: join(folder, name),
      time: (await stat(join(folder, name)).catch(() => undefined))?.mtimeMs ?? 0,
    })),
  );
  for (const { path } of notes.sort((a, b) => b.time - a.time)) {
    try {
      return await dial(await readFile(path, 'utf8'));
    } catch {
      await rm(path, { force: true });
    }
  }
  return undefined;
}
