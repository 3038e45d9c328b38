import { z } from 'zod';
import { MAX_RECIPE } from '../recipe/lines.ts';
import { nothing, type Api } from './rpc.ts';

/** It names a file too. */
export const RecipeName = z
  .string()
  .trim()
  .normalize()
  .regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _-]{0,59}$/u,
    'Name a recipe with up to 60 letters, digits, spaces and hyphens.',
  );

/** `problem` says why a file that was edited by hand cannot be run. */
export const SavedRecipe = z.object({
  name: z.string(),
  text: z.string(),
  blanks: z.array(z.string()),
  problem: z.string().optional(),
});
export type SavedRecipe = z.infer<typeof SavedRecipe>;

export const recipeApi = {
  listRecipes: [nothing, z.array(SavedRecipe)],
  /** Values from the vault are saved as their tokens. */
  saveRecipe: [
    z.object({ name: RecipeName, text: z.string().max(MAX_RECIPE), replace: z.boolean().optional() }),
    nothing,
  ],
  deleteRecipe: [z.object({ name: RecipeName }), nothing],
} as const satisfies Api;
