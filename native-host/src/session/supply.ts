import { randomUUID } from 'node:crypto';
import { Failure } from '@standin/core/failure';
import type { Placement } from '@standin/core/fill/plan';
import type { Login } from '@standin/core/items';
import type { Masker } from '@standin/core/mask/masker';
import { ITEM_LABELS, shownToken, vaultValues, type VaultValue } from '@standin/core/mask/vault-values';
import type { Field } from '@standin/core/policy/fields';
import { kinshipOf } from '@standin/core/policy/sites';
import type { Command } from '@standin/core/protocol/content';
import { braced, joinMasked, tokensIn, type Masked } from '@standin/core/text';
import { URI } from 'otpauth';
import { readAttachment } from '../store/attachments.ts';
import type { Vault } from '../store/vault.ts';
import type { Consent, Value } from './consent.ts';
import { makePassword } from './new-password.ts';

const LOGIN_TOKEN = /^(username|password|oneTimeCode)$/;

export const sealOf = (values: readonly Value[]): Masked =>
  joinMasked(
    values.map((value) => braced(shownToken(value))),
    ' ',
  );

/** A one-time code is worked out anew each time. */
const asOfNow = (value: VaultValue): VaultValue =>
  value.key === 'oneTimeCode' ? { ...value, value: URI.parse(value.value).generate() } : value;

/** Hands out the vault's values for a field: this site's login, the chosen card, a code or a password made just now. */
export class Supply {
  /** The owner chosen for `card`, and for each origin's login. */
  readonly #chosen = new Map<string, string | undefined>();
  readonly #newPasswords = new Map<string, VaultValue>();

  /** `preferred` holds names of items, for where there are several. */
  constructor(
    private readonly vault: Vault,
    private readonly masker: Masker,
    private readonly consent: Consent,
    private readonly preferred: readonly string[] = [],
  ) {
    const names = masker.values.map(({ ownerName }) => ownerName.toLowerCase());
    const unknown = preferred.find((name) => !names.includes(name.toLowerCase()));
    if (unknown !== undefined)
      throw new Failure(
        'bad_input',
        `The vault has no login or card named "${unknown}". \`standin vault list\` shows the names.`,
      );
  }

  /** The tokens that a model is told of. It learns that there are logins, but not for which sites. */
  get tokens(): string[] {
    return [...new Set(this.masker.values.map(({ from, key, token }) => (from === 'login' ? key : token)))];
  }

  /** The profiles as a model may know them, the active one first. */
  get profiles(): string[] {
    return [...new Set(this.masker.values.filter(({ from }) => from === 'profile').map(({ slug }) => slug))];
  }

  /** Settles which login or card these fields get, asking the user if there are several. */
  async chooseFor(fields: readonly Field[]): Promise<void> {
    for (const field of fields) {
      if (field.type.startsWith('cc-')) await this.#choose('card', field);
      if (/^(username|current-password|one-time-code)$/.test(field.type)) await this.#choose('login', field);
    }
  }

  /** All that Fill may put into the field. `fields` are those of its page. */
  poolFor(field: Field, fields: readonly Field[], profile = this.masker.active?.id): VaultValue[] {
    const card = this.#chosen.get('card');
    if (field.type.startsWith('cc-') && !card) return [];
    const form = fields.filter(
      ({ control }) => control.document === field.control.document && control.form?.id === field.control.form?.id,
    );
    const has = (type: Field['type']) => form.some((other) => other.type === type);
    // Were Fill to make a password on a form that changes one, nobody would know afterwards which of the two holds.
    const isSignUp = has('new-password') && !has('current-password');
    const login = isSignUp ? undefined : this.#chosen.get(field.site.frame);
    return [
      ...this.masker.values
        .filter(({ from, owner }) => from === 'id' || from === 'file' || [profile, card, login].includes(owner))
        .map(asOfNow),
      ...(isSignUp && field.type === 'new-password' ? [this.#newPassword(field)] : []),
    ];
  }

  /** What a token stands for in this field. A bare `{{password}}` is that of the field's site. */
  async resolve(token: string, field: Field): Promise<Value | undefined> {
    if (token === 'newPassword') return this.#newPassword(field);
    const kind = LOGIN_TOKEN.test(token)
      ? 'login'
      : token.startsWith('card') && Object.hasOwn(ITEM_LABELS, token)
        ? 'card'
        : undefined;
    const owner = kind && (await this.#choose(kind, field));
    const value =
      this.masker.values.find((each) => each.owner === owner && each.key === token) ?? this.masker.resolve(token);
    if (!value || !('from' in value)) return value;
    if (value.from === 'card') this.#chosen.set('card', value.owner);
    return asOfNow(value);
  }

  /** The command that puts a placement into the page. Call it only once the policy has allowed that. */
  async commandFor({ field, values, texts }: Placement): Promise<Command> {
    const { ref, value: held, sealed } = field.control;
    const [first] = values;
    const seal = sealOf(values);
    if (first?.key === 'file') {
      const item = (await this.vault.read()).items.find(({ id }) => id === first.owner);
      const base64 = Buffer.from(await readAttachment(this.vault, first.owner)).toString('base64');
      return { action: 'upload', ref, seal, name: first.value, type: item?.kind === 'file' ? item.type : '', base64 };
    }
    const places = this.masker.values.filter(
      ({ owner, key }) => owner === first?.owner && (key === 'city' || key === 'postcode'),
    );
    const isText = field.control.role === 'input' || field.control.role === 'textarea';
    return {
      action: 'enter',
      ref,
      texts,
      seal,
      holds: isText && !sealed ? (held?.text ?? '') : undefined,
      places: first?.key === 'street' ? places.map(({ value }) => value) : undefined,
      date: field.type === 'bday' && /\d\D\d/.test(texts[0] ?? '') ? first?.value : undefined,
    };
  }

  /** Saves a new password as a login of its site, so that it is never in a page alone. Other values need nothing. */
  async keep(values: readonly Value[], fields: readonly Field[]): Promise<void> {
    const made = values.find((value) => 'from' in value && value.key === 'newPassword');
    if (!made || !('from' in made) || this.masker.values.some(({ owner }) => owner === made.owner)) return;
    const hosts = [...(made.hosts ?? [])];
    const login: Login = {
      kind: 'login',
      id: made.owner,
      name: made.ownerName,
      hosts,
      username: this.#usernameIn(fields),
      password: made.value,
      totp: '',
    };
    await this.vault.update(({ items }) => {
      const twins = items.filter(({ name }) => name.startsWith(login.name)).length;
      items.push({ ...login, name: twins ? `${login.name} ${twins + 1}` : login.name });
    });
    this.masker.learn(made);
    for (const value of vaultValues({ profiles: [], items: [login] }, undefined))
      this.masker.learn({ ...value, standIn: `newLogin${this.#newPasswords.size}.${value.key}` });
    for (const [origin, value] of this.#newPasswords) if (value === made) this.#chosen.set(origin, made.owner);
  }

  /** What the form's account field holds, or else what Fill would give it. */
  #usernameIn(fields: readonly Field[]): string {
    const field = fields.find(({ type }) => type === 'username') ?? fields.find(({ type }) => type === 'email');
    const [typed = ''] = tokensIn(field?.control.sealed?.typed ?? '');
    const known = [typed, ...(field?.type === 'username' ? ['username'] : []), 'email'].flatMap(
      (token) => this.masker.resolve(token) ?? [],
    );
    return field?.control.value?.text ?? known[0]?.value ?? '';
  }

  #newPassword({ site, control }: Field): VaultValue {
    const host = site.frame.replace(/^https?:\/\//, '');
    const made = this.#newPasswords.get(site.frame) ?? {
      token: 'newPassword',
      key: 'newPassword',
      label: ITEM_LABELS.newPassword,
      value: makePassword(control.hints?.maxLength),
      owner: randomUUID(),
      ownerName: host,
      slug: '',
      from: 'login',
      hosts: [host],
    };
    this.#newPasswords.set(site.frame, made);
    return made;
  }

  async #choose(of: 'card' | 'login', { site }: Field): Promise<string | undefined> {
    const key = of === 'card' ? of : site.frame;
    if (this.#chosen.has(key)) return this.#chosen.get(key);
    const all = this.masker.values.filter(({ from }) => from === of);
    const kin = (kinship: string) => all.filter(({ hosts }) => kinshipOf(site.frame, hosts ?? []) === kinship);
    const suitable = of === 'card' ? all : kin('home').length ? kin('home') : kin('sibling');
    const named = suitable.filter(({ ownerName }) =>
      this.preferred.some((name) => name.toLowerCase() === ownerName.toLowerCase()),
    );
    const owners = (named.length ? named : suitable).filter((value, i, values) => values[i - 1]?.owner !== value.owner);
    const options = owners.map(({ key, ownerName, value }) =>
      key === 'username' ? `${ownerName} (${value})` : ownerName,
    );
    const { only = [0] } = owners.length > 1 ? await this.consent.require({ kind: 'choice', site, of, options }) : {};
    this.#chosen.set(key, owners[only[0] ?? -1]?.owner);
    return this.#chosen.get(key);
  }
}
