import { union, type Box } from '../geometry.ts';

export interface LaidWord {
  text: string;
  box: Box;
  /** The height of its line, which on a slope is less than its box's. */
  size: number;
}

/** Words side by side, on a line that may slope. */
export class Phrase {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly size: number;
  private readonly first: Box;
  private readonly last: Box;

  constructor(readonly words: [LaidWord, ...LaidWord[]]) {
    const box = words.map((word) => word.box).reduce(union);
    this.text = words.map((word) => word.text).join(' ');
    [this.left, this.right] = [box.x, box.x + box.width];
    [this.first, this.last] = [words[0].box, (words.at(-1) ?? words[0]).box];
    this.size = words[0].size;
  }

  /** The height of its middle in a column, or at its nearer end. */
  levelAt(x: number): number {
    const middle = ({ y, height }: Box) => y + height / 2;
    const share = Math.min(1, Math.max(0, (x - this.left) / (this.right - this.left)));
    return middle(this.first) + share * (middle(this.last) - middle(this.first));
  }

  /** How far below `other` it starts. */
  dropFrom(other: Phrase): number {
    const x = Math.max(this.left, other.left);
    return this.levelAt(x) - other.levelAt(x);
  }
}
