/**
 * What has been typed over stored values. Only that is saved, and the other fields follow the vault, so an edit made
 * in another window is neither hidden nor overwritten.
 */
export class Edits {
  changes = $state.raw<Record<string, string>>({});

  constructor(private readonly stored: () => Record<string, string | undefined> | undefined) {}

  get any(): boolean {
    return Object.keys(this.changes).length > 0;
  }

  get(field: string): string {
    return Object.hasOwn(this.changes, field) ? (this.changes[field] ?? '') : (this.stored()?.[field] ?? '');
  }

  set(field: string, value: string): void {
    const others = Object.entries(this.changes).filter(([other]) => other !== field);
    const isEdit = value !== (this.stored()?.[field] ?? '');
    this.changes = Object.fromEntries(isEdit ? [...others, [field, value]] : others);
  }

  /** Forgets the changes that have been saved. What was typed in the meantime stays. */
  settle(saved: Record<string, string>): void {
    this.changes = Object.fromEntries(Object.entries(this.changes).filter(([field, value]) => saved[field] !== value));
  }
}
