import { mayVisit } from '@standin/core/policy/path';
import { siteName } from '@standin/core/view/site';
import type { Consent } from './consent.ts';

const siteOf = (origin: string) => ({ top: origin, frame: origin });

/** Keeps a task on the site where it began, and on those for which the user has given their word. */
export class Travel {
  readonly #known: string[] = [];
  #here: string | undefined;

  constructor(
    private readonly consent: Consent,
    private readonly words: () => string,
  ) {}

  /** The origin of the page that was read last. */
  get here(): string {
    return this.#here ?? 'null';
  }

  /** Resolves once the task may go to `url`. */
  depart(url: string): Promise<void> {
    return this.#admit(url, `Go to ${url.slice(0, 300)}`, 'That is another site, which the task does not name.');
  }

  async arrive(origin: string): Promise<void> {
    if (!this.#here) this.#known.push(origin);
    await this.#admit(
      origin,
      `Go on at ${siteName(siteOf(origin))}`,
      'The page has led to that site, which the task does not name.',
    );
    this.#here = origin;
  }

  /** The user has had the tab, so wherever it is next is their choice. */
  yield(): void {
    this.#here = undefined;
  }

  async #admit(url: string, action: string, reason: string): Promise<void> {
    const { origin } = new URL(url);
    if (mayVisit(origin, this.#known, this.words())) return;
    await this.consent.require({ kind: 'consequence', site: siteOf(origin), action, reason, leaves: true });
    this.#known.push(origin);
  }
}
