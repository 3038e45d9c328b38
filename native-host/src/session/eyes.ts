import { isFailure } from '@standin/core/failure';
import { holdsText } from '@standin/core/fill/plan';
import { sectionsOf } from '@standin/core/fill/sections';
import type { MaskedControl, MaskedPage } from '@standin/core/mask/page';
import { takesText, type Control, type Page } from '@standin/core/page';
import { fieldsOf, type Field } from '@standin/core/policy/fields';
import { joinMasked, literal, masked, type Masked } from '@standin/core/text';
import type { Priorities } from '@standin/core/view/choose';
import { oneLine } from '@standin/core/view/lines';
import { renderParts, renderView, type View } from '@standin/core/view/view';
import { idOf, type Link } from './link.ts';

export interface Picture {
  /** Redacted, in base64. */
  jpeg: string;
  /** What is written on its boxes. */
  labels: string[];
}

export interface Sight extends View {
  /** The task, masked with all that is known by now. */
  task: Masked;
  picture?: Picture;
  /** The sections in which Fill has something to do. One with no name is `''`. */
  sections: Masked[];
  /** The page is mostly pictures, so that its text says little. */
  pictorial: boolean;
  /** What the page has said in dialogs since the last action. */
  events: Masked;
}

export interface Gaze {
  /** The most tokens for the view. */
  budget: number;
  /** If false, the view is for reading, and has no indexes. */
  interactive: boolean;
  picture: boolean;
}

/** The seeing half of a Session. */
export class Eyes {
  /** The controls of the latest view. */
  shown = new Map<number, MaskedControl>();
  /** What was last searched for in this document, which later views keep. */
  sought: string | undefined;
  /** An index is given once, and never to another element. */
  readonly #indexes = new Map<string, number>();

  constructor(private readonly link: Link) {}

  async see({ budget, interactive, picture }: Gaze): Promise<Sight> {
    const { addon, tab } = this.link.parts;
    const dialogs = await this.link.call(() => addon.catchUp({ tab }));
    // A page that cannot be photographed safely can still be read.
    const page = await this.link.read(picture).catch((error: unknown) => {
      if (picture && (isFailure(error, 'page_unavailable') || isFailure(error, 'timeout')))
        return this.link.read(false);
      throw error;
    });
    const { safe, task } = await this.#mask(page);
    const view = await this.render(safe, { budget, focus: task }, interactive);
    const noPicture = picture && !page.pixels && masked`No picture could be taken safely, as the page keeps moving.`;
    return {
      ...view,
      task,
      events: await this.link.report(dialogs, this.link.travel.here),
      text: joinMasked([view.text, noPicture], '\n'),
      sections: interactive ? await this.#openSections(page) : [],
      picture: page.pixels && {
        jpeg: await this.link.call(() => addon.paint({ tab, covers: safe.covers })),
        labels: safe.covers.map(({ label }) => label),
      },
      pictorial: isPictorial(page),
    };
  }

  /** All of the page for reading, in parts of at most `budget` tokens. */
  async readWhole(budget: number): Promise<Masked[]> {
    const { safe } = await this.#mask(await this.link.read(false));
    return Promise.all(renderParts(safe, budget).map((part) => this.link.guard(part)));
  }

  async render(page: MaskedPage, priorities: Priorities, interactive: boolean): Promise<View> {
    const indexOf = interactive ? (control: Control) => this.#indexOf(control) : undefined;
    const view = renderView(page, { ...priorities, sought: this.sought, indexOf });
    for (const control of view.controls.values()) {
      control.name = await this.link.guard(control.name);
      control.row &&= await this.link.guard(control.row);
      control.options &&= await Promise.all(control.options.map((option) => this.link.guard(option)));
    }
    if (interactive) this.shown = view.controls;
    return { ...view, text: await this.link.guard(view.text), address: await this.link.guard(view.address) };
  }

  async #mask(page: Page): Promise<{ safe: MaskedPage; task: Masked }> {
    const { masker, task } = this.link.parts;
    // Each masking teaches the other: a name that is found in one is then known in both.
    masker.maskTask(task);
    const safe = this.link.mask(page);
    return { safe, task: await this.link.guard(masker.maskTask(task)) };
  }

  async #openSections(page: Page): Promise<Masked[]> {
    const { masker } = this.link.parts;
    const isOpen = ({ type, control }: Field) =>
      type !== 'none' && type !== 'x-search' && !control.sealed && !(takesText(control) && holdsText(control));
    const names = sectionsOf(page, fieldsOf(page))
      .filter(({ fields }) => fields.some(isOpen))
      .map(({ purpose, heading }) =>
        purpose ? literal(purpose) : oneLine(masker.mask(heading, new URL(page.url).origin), 200),
      );
    return masker.values.length ? Promise.all([...new Set(names)].map((name) => this.link.guard(name))) : [];
  }

  #indexOf(control: Control): number {
    const index = this.#indexes.get(idOf(control)) ?? this.#indexes.size + 1;
    this.#indexes.set(idOf(control), index);
    return index;
  }
}

function isPictorial({ items, viewport }: Page): boolean {
  const onScreen = items.filter(({ box }) => box.y < viewport.height && box.y + box.height > 0);
  const area = onScreen.reduce((sum, { kind, box }) => sum + (kind === 'picture' ? box.width * box.height : 0), 0);
  const words = onScreen.reduce((sum, item) => sum + (item.kind === 'control' ? item.name : item).text.length, 0);
  return words < 200 && area > 0.15 * viewport.width * viewport.height;
}
