import { Failure } from '@standin/core/failure';
import type { Masker } from '@standin/core/mask/masker';
import type { Control } from '@standin/core/page';
import { kindOf } from '@standin/core/policy/fields';
import { decideRelease, isSameSite, mayRemember } from '@standin/core/policy/release';
import type { Grant } from '@standin/core/protocol/vault';
import type { Question, Site } from '@standin/core/protocol/task';
import type { Vault } from '../store/vault.ts';

/** Puts a question to the user. It resolves when they have answered. */
export type Ask = (question: Question) => Promise<boolean>;

type Value = NonNullable<ReturnType<Masker['resolve']>>;

/** A field, with the other controls of its form and the site that would get what is put into it. */
export interface Destination {
  control: Control;
  form: Control[];
  site: Site;
}

/** Gets the user's word where the policy wants it. A "no" ends the task, so that a model cannot ask again and again. */
export class Consent {
  /** Approvals that must not outlive their document, by its id. */
  readonly #passing = new Map<string, Grant[]>();

  constructor(
    private readonly vault: Vault,
    private readonly masker: Masker,
    private readonly ask: Ask,
  ) {}

  async require(question: Question): Promise<void> {
    if (!(await this.ask(question))) throw new Failure('stopped', 'You refused, so Standin went no further.');
  }

  /** Resolves once `text`, which holds `values`, may go into the field. False means that no approval could allow it. */
  async release(values: Value[], text: string, { control, form, site }: Destination): Promise<boolean> {
    const passing = this.#passing.get(control.document) ?? [];
    const grants = [...((await this.vault.readIfMade())?.grants ?? []), ...passing];
    const decision = decideRelease(values, kindOf(control), site, grants);
    const fromPage = values.some((value) => 'homes' in value && decideRelease([value], 'other', site, []) !== 'allow');
    if (decision === 'text') await this.require({ kind: 'text', site, field: control.name.text, text, fromPage });
    if (decision !== 'form') return decision !== 'refuse';

    // One sheet for the whole form: what is being typed, and what the same profile has for the other fields.
    const profiles = new Set(values.flatMap((value) => ('owner' in value ? [value.owner] : [])));
    const kinds: string[] = form.map(kindOf);
    const sheet = this.masker.values.filter(
      (value) => profiles.has(value.owner) && (values.includes(value) || kinds.includes(value.key)),
    );
    const remember = mayRemember(site);
    await this.require({
      kind: 'form',
      site,
      remember,
      values: sheet.map(({ token, label, value }) => ({ token, label, value })),
    });

    const granted = [...profiles].map((profile) => ({
      site,
      owner: profile,
      keys: sheet.filter((value) => value.owner === profile).map(({ key }) => key),
    }));
    if (remember) await this.vault.update((data) => granted.forEach((grant) => addGrant(data.grants, grant)));
    else this.#passing.set(control.document, [...passing, ...granted]);
    return true;
  }
}

function addGrant(grants: Grant[], grant: Grant): void {
  const known = grants.find(({ site, owner }) => owner === grant.owner && isSameSite(site, grant.site));
  if (known) known.keys = [...new Set([...known.keys, ...grant.keys])];
  else grants.push(grant);
}
