import type { Control, Page } from '../page.ts';
import type { Field } from '../policy/fields.ts';
import { keywords, sharedKeywords, type Masked, type Raw } from '../text.ts';

/** Fields that belong together, such as one address. */
export interface Section {
  purpose: Purpose | undefined;
  /** The heading above it, or nothing. */
  heading: Raw;
  fields: Field[];
}

const PURPOSES = {
  billing: /billing|bill[ _-]?to|invoic|rechnung|factur|fattur|fatura|faktur|cobran|請求/i,
  shipping:
    /shipping|ship[ _-]?to|deliver|liefer|versand|livraison|env[ií]o|entrega|spedizion|consegna|bezorg|leverans|dostaw|配送|お届け/i,
};
type Purpose = keyof typeof PURPOSES;

/** A text that names both says neither. */
function purposeIn(text: string): Purpose | undefined {
  const [purpose, other] = (Object.keys(PURPOSES) as Purpose[]).filter((each) => PURPOSES[each].test(text));
  return other ? undefined : purpose;
}

function purposeOf({ hints, name }: Control, heading: string): Purpose | undefined {
  const cues = [hints?.autocomplete, `${hints?.name} ${hints?.id}`, name.text, heading];
  return cues.map((cue = '') => purposeIn(cue)).find(Boolean);
}

const isSameForm = (a: Control, b: Control) => a.document === b.document && a.form?.id === b.form?.id;

/** A section ends with its form, at a heading, or where the purpose changes or a name or a street comes round again. */
export function sectionsOf(page: Page, fields: readonly Field[]): Section[] {
  const byControl = new Map(fields.filter(({ type }) => type !== 'x-search').map((field) => [field.control, field]));
  const sections: Section[] = [];
  let [heading, fresh] = ['' as Raw, true];

  for (const item of page.items) {
    if (item.kind === 'text' && item.style === 'heading') [heading, fresh] = [item.text, true];
    const field = item.kind === 'control' && byControl.get(item);
    if (!field) continue;
    const open = sections.at(-1);
    const previous = open?.fields.at(-1);
    const again =
      /^(name|given-name|family-name|address-line1|street-address)$/.test(field.type) &&
      open?.fields.some(({ type }) => type === field.type);
    // Under one heading, a field that says nothing of its purpose shares that of the one before.
    const purpose = purposeOf(field.control, fresh ? heading : '') ?? (fresh || again ? undefined : open?.purpose);
    const goesOn = previous && !fresh && !again && isSameForm(previous.control, field.control);
    if (open && goesOn && (purpose === open.purpose || !open.purpose)) {
      open.fields.push(field);
      open.purpose = purpose;
    } else sections.push({ purpose, heading, fields: [field] });
    fresh = false;
  }
  return sections;
}

/** The sections that a caller means by a purpose or by words of a heading. Like every search, it runs on masked text. */
export function sectionsNamed(sections: readonly Section[], name: string, mask: (heading: Raw) => Masked): Section[] {
  const [purpose, words] = [purposeIn(name), keywords(name)];
  const byPurpose = sections.filter((section) => purpose && section.purpose === purpose);
  return byPurpose.length
    ? byPurpose
    : sections.filter(({ heading }) => words.size && sharedKeywords(words, mask(heading)) === words.size);
}
