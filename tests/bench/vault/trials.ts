// Each trial takes an empty folder and returns what it saw. The tests run them small.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { findProgram } from '@standin/installers/programs';
import { startHost } from './host.ts';
import { Scribe } from './scribe.ts';

export const PASSPHRASE = 'correct horse battery';

async function setUp(folder, wrapper) {
  const place = { folder, home: join(folder, 'data') };
  mkdirSync(place.home);
  const host = startHost(place, wrapper);
  const { recoveryKey } = await host.remote.createVault({ passphrase: PASSPHRASE });
  const scribe = new Scribe(recoveryKey, await host.remote.saveProfile({ name: 'Me', fields: { city: 'York' } }));
  async function another() {
    const other = startHost(place);
    await other.remote.unlockVault({ secret: recoveryKey });
    return other;
  }
  return { home: place.home, host, scribe, another };
}

const draftsIn = (home) => readdirSync(home, { recursive: true }).filter((name) => name.includes('.tmp-'));

/** Each host writes without a pause until it is killed, at a random moment. The next one starts in the meantime. */
export async function kills(folder, count) {
  const { home, scribe, another, ...first } = await setUp(folder);
  const seen = { kills: 0, lost: new Set(), drafts: 0, nextWriteMs: [] };
  let { host } = first;
  for (; seen.kills < count; seen.kills++) {
    const [next, before] = [another(), new Set(draftsIn(home))];
    const start = performance.now();
    await scribe.writeField(host);
    const took = performance.now() - start;
    seen.nextWriteMs.push(took);

    const writing = (async () => {
      if (seen.kills % 4 === 0) await scribe.writeFile(host);
      for (;;) await scribe.writeField(host);
    })().catch((error) => error);
    await delay(Math.random() * took * 1.5);
    await host.kill();
    const error = await writing;
    if (error.code !== 'disconnected') throw error;

    seen.drafts += draftsIn(home).filter((name) => !before.has(name)).length;
    for (const name of await scribe.lost(home, { bytes: false })) seen.lost.add(name);
    host = await next;
  }
  await scribe.writeFile(host);
  await host.kill();
  const lost = [...new Set([...seen.lost, ...(await scribe.lost(home))])];
  return { ...seen, lost, acknowledged: scribe.acknowledged, draftsLeft: draftsIn(home) };
}

export async function rivals(folder, writesEach) {
  const { home, host, scribe, another } = await setUp(folder);
  const hosts = [host, await another()];
  let longestMs = 0;
  async function write(each) {
    for (let i = 0; i < writesEach; i++) {
      const start = performance.now();
      await (i % 10 ? scribe.writeField(each) : scribe.writeFile(each));
      longestMs = Math.max(longestMs, performance.now() - start);
    }
  }
  await Promise.all(hosts.map(write)).finally(() => Promise.all(hosts.map((each) => each.kill())));
  return { acknowledged: scribe.acknowledged, lost: await scribe.lost(home), longestMs };
}

const MOUNT = 'mount -t tmpfs -o size=160k none "$STANDIN_HOME" && exec "$@"';
const IN_TMPFS = ['unshare', '--map-root-user', '--mount', 'sh', '-c', MOUNT, 'sh'];
const UNDER_LIMIT = ['sh', '-c', 'ulimit -f 32 && exec "$@"', 'sh'];

/** A tmpfs that only the host sees, where the system allows that. Otherwise a limit on file size stands in for it. */
export async function fullDisk(folder, { tmpfs = mayMount(folder) } = {}) {
  const { host, scribe, another, ...place } = await setUp(folder, tmpfs ? IN_TMPFS : UNDER_LIMIT);
  const home = tmpfs ? `/proc/${host.pid}/root${place.home}` : place.home;
  const ballast = join(home, 'ballast');
  writeFileSync(ballast, Buffer.alloc(64_000, 1));

  const [refusals, lost] = [[], []];
  try {
    // Files of falling size, then fields, take the last of the room, so that writes fail at each of their steps.
    for (let size = 64_000; refusals.length < 20; size = Math.ceil(size * 0.8)) {
      await (size > 1000 ? scribe.writeFile(host, size) : scribe.writeField(host, 300)).catch((error) =>
        refusals.push(error),
      );
      lost.push(...(await scribe.lost(home)));
    }
    rmSync(ballast);
    const relieved = tmpfs ? host : await another();
    await scribe.writeField(relieved).finally(() => tmpfs || relieved.kill());
    lost.push(...(await scribe.lost(home)));
    return { tmpfs, refusals, lost, acknowledged: scribe.acknowledged, draftsLeft: draftsIn(home) };
  } finally {
    await host.kill();
  }
}

const mayMount = (folder) =>
  spawnSync(IN_TMPFS[0], [...IN_TMPFS.slice(1), 'true'], { env: { ...process.env, STANDIN_HOME: folder } }).status ===
  0;

/** For each kind of stored file, whether the real `age` opens it with the recovery key and finds what was put in. */
export async function withAge(folder) {
  const { home, host, scribe } = await setUp(folder);
  await scribe.writeFile(host);
  const [keyFile, backup] = [join(folder, 'key.txt'), join(folder, 'backup.age')];
  writeFileSync(keyFile, scribe.key);
  writeFileSync(backup, (await host.remote.exportVault()).file, 'base64');
  await host.kill();

  const open = (path) => execFileSync(findProgram('age'), ['-d', '-i', keyFile, path], { encoding: 'utf8' });
  const [[id, name]] = scribe.files;
  const saved = JSON.parse(open(backup));
  return {
    vault: JSON.parse(open(join(home, 'vault.age'))).profiles[0].fields.city === 'York',
    file: open(join(home, 'files', `${id}.age`)).startsWith(name),
    backup: saved.vault.profiles[0].fields.city === 'York' && atob(saved.files[id]).startsWith(name),
  };
}
