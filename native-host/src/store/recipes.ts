// Recipes are plain files, for any editor. They hold tokens and never values, so they are not encrypted.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Failure } from '@standin/core/failure';
import { decodeText } from '../import/draft.ts';
import { makeFolder, namesIn, readIfPresent, withLock, writePrivately } from './files.ts';

const ENDING = '.txt';

export const recipePath = (home: string, name: string): string => join(home, 'recipes', name + ENDING);

export const recipeNames = async (home: string): Promise<string[]> =>
  (await namesIn(join(home, 'recipes')))
    .flatMap((file) => (file.endsWith(ENDING) ? file.slice(0, -ENDING.length) : []))
    .sort();

export async function readRecipeText(home: string, name: string): Promise<string> {
  const bytes = await readIfPresent(recipePath(home, name));
  if (!bytes) throw new Failure('bad_input', `There is no recipe "${name}". \`standin recipes list\` shows the names.`);
  return decodeText(bytes);
}

export async function refuseTaken(home: string, name: string): Promise<void> {
  if (await readIfPresent(recipePath(home, name)))
    throw new Failure('bad_input', `There is a recipe "${name}" already. Choose another name, or remove that one.`);
}

export const writeRecipeText = (home: string, name: string, text: string, replace: boolean): Promise<void> =>
  withLock(join(home, 'recipes'), async () => {
    if (!replace) await refuseTaken(home, name);
    await makeFolder(join(home, 'recipes'));
    await writePrivately(recipePath(home, name), text);
  });

export async function removeRecipe(home: string, name: string): Promise<void> {
  await readRecipeText(home, name);
  await rm(recipePath(home, name));
}
