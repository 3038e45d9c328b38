import { intersect, union, type Box, type WordBox } from '@standin/core/geometry';
import type { Drawn } from '@standin/core/page';
import type { Raw } from '@standin/core/text';
import { toBox } from './dom.ts';

/** A stretch without spaces, or one character of a script that has none. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+/gu;

const range = document.createRange();

export function boxOfText(node: Text): Box {
  range.selectNodeContents(node);
  return toBox(range.getBoundingClientRect());
}

/** Text nodes that read as one stretch of text, however the markup splits them. */
export class Run {
  box: Box | undefined;
  #text = '';
  #words: WordBox[] = [];
  #gap = '';
  #last: Box | undefined;

  /** The next text starts a new word. */
  space(gap = ' '): void {
    if (this.#text && this.#gap !== '\n') this.#gap = gap;
  }

  /** With `screen`, also measures the words that are drawn inside it. */
  append(node: Text, box: Box, keepsLines: boolean, screen: Box | undefined): void {
    const { data } = node;
    // Margins can set words apart with no space between them.
    if (this.#last && box.x > this.#last.x + this.#last.width + 2) this.space();
    this.#last = box;
    this.box = this.box ? union(this.box, box) : box;

    const measured = screen && intersect(box, screen) ? screen : undefined;
    let at = 0;
    for (const { 0: word, index } of data.matchAll(measured || keepsLines ? WORD : /\S(?:.*\S)?/gs)) {
      if (index > at) this.space(keepsLines && data.slice(at, index).includes('\n') ? '\n' : ' ');
      const start = this.#text.length + this.#gap.length;
      this.#text += this.#gap + word.replace(/\s+/g, ' ');
      this.#gap = '';
      at = index + word.length;
      if (!measured) continue;
      range.setStart(node, index);
      range.setEnd(node, at);
      for (const rect of range.getClientRects()) {
        const part = intersect(toBox(rect), measured);
        if (part) this.#words.push({ start, end: this.#text.length, box: part });
      }
    }
    if (at < data.length) this.space(keepsLines && data.includes('\n', at) ? '\n' : ' ');
  }

  get drawn(): Drawn {
    return { text: this.#text as Raw, words: this.#words.length ? this.#words : undefined };
  }
}
