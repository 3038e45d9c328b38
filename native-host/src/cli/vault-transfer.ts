// `standin vault import`, `export` and `restore`.
import { existsSync } from 'node:fs';
import { autocompleteMultiselect } from '@clack/prompts';
import { describeArrival, isNews, tally } from '@standin/core/arrivals';
import { Failure, isFailure, problemOf } from '@standin/core/failure';
import type { Arrival } from '@standin/core/protocol/vault';
import { writePrivately } from '../store/files.ts';
import { asRecoveryKey } from '../store/vault-key.ts';
import { createVault, passphraseForNewVault, serviceOf, unlockIfMade } from './open-vault.ts';
import { answered, canAsk, output, printable, report, say } from './terminal.ts';
import { readUserFile, secretReader } from './vault-input.ts';

type Options = { json?: boolean; profile?: string; yes?: boolean };

const oneLine = (text: string) => printable(text).replace(/\s+/g, ' ');

function show(options: Options, arrivals: Arrival[], done: boolean, more = {}): void {
  // A hint is a value.
  const entries = arrivals.map((arrival) => ({ ...arrival, hint: undefined }));
  const lines = entries.flatMap((entry) => [
    oneLine(describeArrival(entry, done)),
    ...entry.notes.map((note) => `    ${oneLine(note)}`),
  ]);
  report(
    options,
    { changed: done && entries.some(isNews), entries, ...more },
    [...lines, tally(entries, done)].join('\n'),
  );
}

/** Hints are shown here alone, on the user's own screen, where two logins for one site must be told apart. */
async function pick(offered: Arrival[]): Promise<number[]> {
  const options = offered.map((arrival) => ({
    value: arrival.index,
    label: oneLine([describeArrival(arrival, false), arrival.hint].filter(Boolean).join(' · ')),
    hint: oneLine(arrival.notes.join(' ')) || undefined,
  }));
  const initialValues = offered.length === 1 ? offered.map(({ index }) => index) : [];
  const message = 'Which entries should Standin have?';
  return answered<number[]>(await autocompleteMultiselect({ message, options, initialValues, maxItems: 15, output }));
}

export async function importFile(path: string, options: Options): Promise<void> {
  const request = { file: await readUserFile(path, 'import'), profile: options.profile };
  const vault = await unlockIfMade();
  const service = await serviceOf(vault);
  const preview = await service.previewImport(request);
  const offered = preview.filter(isNews);

  function fail(failure: Failure): void {
    show(options, preview, false, { error: problemOf(failure) });
    say(failure.message);
    process.exitCode = 1;
  }
  if (preview.every(({ outcome }) => outcome === 'skipped'))
    return fail(new Failure('bad_input', 'Nothing in the file can be imported. Each entry says why.'));
  if (!offered.length) return show(options, preview, true);
  if (!options.yes && !canAsk())
    return fail(
      new Failure('needs_user', 'Nothing was changed. Pass --yes to take all, or pick entries in a terminal.'),
    );

  const chosen = options.yes ? offered.map(({ index }) => index) : await pick(offered);
  if (!chosen.length) throw new Failure('stopped', 'Nothing was picked, so nothing was changed. Tab picks an entry.');
  if (!(await vault.exists())) await createVault(vault);
  const skipped = preview.filter(({ outcome }) => outcome === 'skipped').map(({ index }) => index);
  const picks = options.yes ? preview.map(({ index }) => index) : [...chosen, ...skipped];
  show(options, await service.importEntries({ ...request, picks }), true);
  say(`${path} is not encrypted. Delete it if you no longer need it.`);
}

export async function exportVault(path: string, options: Options & { force?: boolean }): Promise<void> {
  if (!options.force && existsSync(path))
    throw new Failure('bad_input', `${path} exists already. Choose another name, or pass --force to replace it.`);
  const vault = await unlockIfMade();
  const { file, damaged } = await (await serviceOf(vault)).exportVault();
  await writePrivately(path, Buffer.from(file, 'base64'));
  const opens = (await vault.hasPassphrase()) ? "Today's passphrase or the recovery key" : 'Only the recovery key';
  report(options, { path, damaged }, `Wrote ${path}. ${opens} restores it.`);
  if (!damaged.length) return;
  say(`It lacks these files, which are damaged: ${damaged.join(', ')}. Remove them and add them again.`);
  process.exitCode = 1;
}

export async function restore(path: string, options: Options): Promise<void> {
  const file = await readUserFile(path, 'backup');
  const vault = await unlockIfMade();
  const service = await serviceOf(vault);

  async function askAndRestore(locked: unknown): Promise<Arrival[]> {
    if (!isFailure(locked, 'wrong_passphrase')) throw locked;
    const secret = await secretReader()("The backup's passphrase or recovery key").catch((error: unknown) => {
      if (canAsk()) throw error;
      throw new Failure(locked.code, `${locked.message} Pipe it to standard input, or use a terminal.`);
    });
    const needsOwn = asRecoveryKey(secret) && !(await vault.exists());
    const passphrase = process.env.STANDIN_PASSPHRASE || (needsOwn ? await passphraseForNewVault(vault) : undefined);
    return service.restoreVault({ file, secret, passphrase });
  }
  show(
    options,
    await service.restoreVault({ file, secret: process.env.STANDIN_PASSPHRASE }).catch(askAndRestore),
    true,
  );
}
