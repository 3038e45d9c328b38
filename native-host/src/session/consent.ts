import { Failure } from '@standin/core/failure';
import type { Alias } from '@standin/core/mask/aliases';
import { onScreen, type VaultValue } from '@standin/core/mask/vault-values';
import type { Field } from '@standin/core/policy/fields';
import { decideRelease, grantKeyOf, isSameSite, type Release } from '@standin/core/policy/release';
import { isForeign } from '@standin/core/policy/sites';
import type { Answer, Question, Row } from '@standin/core/protocol/task';
import type { Grant } from '@standin/core/protocol/vault';
import type { Vault } from '../store/vault.ts';

/** Puts a question to the user. It resolves when they have answered. */
export type Ask = (question: Question) => Promise<Answer>;

export type Value = VaultValue | Alias;

/** Values that are to go into a field. */
export interface Want {
  field: Field;
  values: readonly Value[];
}

export const isOnSheet = (release: Release): boolean => release === 'once' || release === 'lasting';

/** A card's fields are expected in a payment provider's frames. Nothing else goes to a foreign frame by default. */
export const isExpected = ({ field, values }: Want): boolean =>
  !isForeign(field.site) || field.control.focused || values.every((value) => 'from' in value && value.from === 'card');

const shown = (value: VaultValue) =>
  value.key === 'newPassword' ? 'Made now and saved in your vault' : onScreen(value);

const passOf = ({ control }: Field, value: VaultValue) => `${control.document}/${value.owner}/${grantKeyOf(value)}`;

/** Gets the user's word where the policy wants it. A "no" ends the task, so that a model cannot ask again and again. */
export class Consent {
  /** What a sheet has approved. It outlives neither its document nor this task. */
  readonly #passes = new Set<string>();

  constructor(
    private readonly vault: Vault,
    private readonly ask: Ask,
  ) {}

  async require(question: Question): Promise<Answer> {
    const answer = await this.ask(question);
    if (!answer.allow) throw new Failure('stopped', 'You refused, so Standin went no further.');
    return answer;
  }

  /** The policy, with the grants as they are now. It allows whatever a sheet approves later. */
  async judge(): Promise<(want: Want) => Release> {
    const grants = (await this.vault.readIfMade())?.grants ?? [];
    return ({ field, values }) => {
      const isPassed = (value: Value) =>
        'from' in value && this.#passes.has(passOf(field, value)) && isOnSheet(decideRelease([value], field, grants));
      return decideRelease(
        values.filter((value) => !isPassed(value)),
        field,
        grants,
      );
    };
  }

  /** Shows one sheet with each value that needs it, if any does. `named` is ticked even in a foreign frame. */
  async askFor(wants: readonly Want[], judge: (want: Want) => Release, named?: Want): Promise<void> {
    const lines: { row: Row; value: VaultValue; fields: Field[] }[] = [];
    for (const want of wants) {
      const { field } = want;
      const { site, control } = field;
      for (const value of want.values) {
        const release = judge({ field, values: [value] });
        if (!('from' in value) || !isOnSheet(release)) continue;
        let line = lines.find((other) => other.value.token === value.token && isSameSite(other.row.site, site));
        if (!line) {
          const weighty = value.from !== 'profile' && value.key !== 'newPassword' && value.key !== 'username';
          const ticked = isExpected(want) || (named !== undefined && isSameSite(named.field.site, site));
          const row = {
            site,
            label: value.label,
            value: shown(value),
            fields: [],
            weighty,
            card: value.from === 'card',
            lasting: release === 'lasting',
            ticked,
          };
          lines.push((line = { row, value, fields: [] }));
        }
        line.fields.push(field);
        if (control.name.text && !line.row.fields.includes(control.name.text)) line.row.fields.push(control.name.text);
      }
    }
    const top = lines[0]?.row.site.top;
    if (!top) return;

    const { only } = await this.require({ kind: 'form', site: { top, frame: top }, rows: lines.map(({ row }) => row) });
    const approved = lines.filter(({ row }, i) => only?.includes(i) ?? row.ticked);
    for (const { value, fields } of approved) for (const field of fields) this.#passes.add(passOf(field, value));
    const lasting = approved.filter(({ row }) => row.lasting);
    if (lasting.length)
      await this.vault.update(({ grants }) => {
        for (const { row, value } of lasting)
          addGrant(grants, { site: row.site, owner: value.owner, keys: [grantKeyOf(value)] });
      });
  }
}

function addGrant(grants: Grant[], grant: Grant): void {
  const known = grants.find(({ site, owner }) => owner === grant.owner && isSameSite(site, grant.site));
  if (known) known.keys = [...new Set([...known.keys, ...grant.keys])];
  else grants.push(grant);
}
