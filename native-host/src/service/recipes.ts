// Recipes, for the add-on's pages and for `standin recipes` alike.
import { Failure, problemOf } from '@standin/core/failure';
import type { Masker } from '@standin/core/mask/masker';
import type { recipeApi, SavedRecipe } from '@standin/core/protocol/recipes';
import type { Handlers } from '@standin/core/protocol/rpc';
import type { ReplayRequest } from '@standin/core/protocol/task';
import { readRecipe } from '@standin/core/recipe/lines';
import { blanksOf, fillBlanks, type Recipe } from '@standin/core/recipe/step';
import { braced, type Raw } from '@standin/core/text';
import { readRecipeText, recipeNames, removeRecipe, writeRecipeText } from '../store/recipes.ts';
import { maskerFor, type Host } from './context.ts';

/** Text with the vault's values as tokens, and all else as the user wrote it. */
function withTokens(text: string, masker: Masker): string {
  const [marks = []] = masker.mark([{ text: text as Raw, home: 'null' }]);
  return marks
    .filter(({ token }) => 'owner' in (masker.resolve(token) ?? {}))
    .reduceRight((rest, { start, end, token }) => rest.slice(0, start) + braced(token) + rest.slice(end), text);
}

export async function listRecipes(home: string): Promise<SavedRecipe[]> {
  const describe = async (name: string): Promise<SavedRecipe> => {
    let text = '';
    try {
      text = await readRecipeText(home, name);
      return { name, text, blanks: blanksOf(readRecipe(text)) };
    } catch (error) {
      return { name, text, blanks: [], problem: problemOf(error).message };
    }
  };
  return Promise.all((await recipeNames(home)).map(describe));
}

/** The recipe of a request, with its blanks filled. */
export async function recipeFor(home: string, { recipe: name, blanks }: ReplayRequest): Promise<Recipe> {
  const recipe = readRecipe(await readRecipeText(home, name));
  const [wanted, given] = [blanksOf(recipe), new Map(Object.entries(blanks))];
  const odd = wanted.find((blank) => !given.has(blank)) ?? [...given.keys()].find((blank) => !wanted.includes(blank));
  if (odd !== undefined)
    throw new Failure(
      'bad_input',
      given.has(odd)
        ? `The recipe has no blank <${odd}>. Its blanks are: ${wanted.join(', ') || 'none'}.`
        : `The blank <${odd}> has no value. Pass --set "${odd}=…".`,
    );
  return fillBlanks(recipe, given);
}

export const recipeHandlers = ({ home, vault }: Pick<Host, 'home' | 'vault'>) =>
  ({
    listRecipes: () => listRecipes(home),
    async saveRecipe({ name, text, replace = false }) {
      const safe = withTokens(text, maskerFor(await vault.readIfMade(), undefined));
      readRecipe(safe);
      await writeRecipeText(home, name, safe, replace);
    },
    deleteRecipe: ({ name }) => removeRecipe(home, name),
  }) satisfies Handlers<typeof recipeApi>;
