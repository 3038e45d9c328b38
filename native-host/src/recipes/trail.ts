import type { PageAction } from '@standin/core/actions';
import type { Masker } from '@standin/core/mask/masker';
import { landmarkOf } from '@standin/core/recipe/landmarks';
import { writeRecipe } from '@standin/core/recipe/lines';
import { mapTexts, type Step } from '@standin/core/recipe/step';
import { TOKEN, type Masked } from '@standin/core/text';
import type { View } from '@standin/core/view/view';

/** A heading or an alert with nothing in it that would differ at the next run. */
const LANDFALL = /^[#!] ([^\d{…|]{3,80})$/;

/** What a task has done, kept so that it can be saved as a recipe. */
export class Trail {
  readonly #steps: Step[] = [];
  #url: string | undefined;
  #view: View | undefined;
  /** What the page said before the last step. */
  #before = '';

  constructor(private readonly masker: Masker) {}

  saw(view: View): void {
    // An address that holds personal data would not be the right one for another profile.
    this.#url ??= view.address.includes('{{') ? (/^https?:\/\/[^/{]+\//.exec(view.address)?.[0] ?? '') : view.address;
    this.#view = view;
  }

  /** For an action on the latest view that has succeeded. */
  add(action: PageAction | Extract<Step, { action: 'read' }>): void {
    if (action.action === 'find' || action.action === 'ask_user') return;
    const controls = this.#view?.controls ?? new Map();
    const landmarks = Object.entries(action).map(([key, value]) =>
      key === 'target' || key === 'onto' ? [key, landmarkOf(value as number, controls)] : [key, value],
    );
    this.#steps.push(Object.fromEntries(landmarks) as Step);
    this.#before = this.#view?.state ?? '';
  }

  /** It ends by waiting for what the last step brought, so that a replay checks its own success. */
  asRecipe(task: Masked | undefined): string | undefined {
    if (!this.#steps.length) return undefined;
    const fresh = (this.#view?.text.split('\n') ?? []).filter((line) => !this.#before.includes(line));
    const proof = fresh.flatMap((line): Step[] | Step => {
      const text = LANDFALL.exec(line)?.[1];
      return text ? { action: 'wait_for', text } : [];
    });
    const recipe = { task, url: this.#url, steps: [...this.#steps, ...proof.slice(0, 1)] };
    return writeRecipe(mapTexts(recipe, (text) => text.replace(TOKEN, (_, token: string) => this.#lasting(token))));
  }

  /** An alias means nothing in another task, and becomes a blank. A login is that of the site. */
  #lasting(token: string): string {
    const meaning = this.masker.resolve(token);
    if (meaning && !('owner' in meaning)) return `<${token}>`;
    return `{{${meaning?.from === 'login' ? meaning.key : token}}}`;
  }
}
