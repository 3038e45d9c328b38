import type { Plane } from './picture.ts';

/** Runs tesseract, set up with `PARAMETERS`, on an image file and resolves to its TSV output. */
export type Engine = (image: Uint8Array<ArrayBuffer>) => Promise<string>;

/** Each image is one line, dark on light, so layout analysis and the second try on the negative are both waste. */
export const PARAMETERS: Record<string, string> = {
  tessedit_pageseg_mode: '7',
  tessedit_do_invert: '0',
  user_defined_dpi: '300',
};

export interface Word {
  text: string;
  /** From 0 to 100. */
  confidence: number;
  /** Columns of the strip. */
  left: number;
  right: number;
}

const WORD_LEVEL = '5';

export async function recognize(engine: Engine, { data, width, height }: Plane): Promise<Word[]> {
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n255\n`);
  const pgm = new Uint8Array(header.length + data.length);
  pgm.set(header);
  pgm.set(data, header.length);
  const words = (await engine(pgm)).split('\n').flatMap((row) => {
    const [level, , , , , , left, , size, , confidence, text = ''] = row.split('\t');
    if (level !== WORD_LEVEL || !text.trim()) return [];
    return {
      text: text.trim(),
      confidence: Number(confidence),
      left: Number(left),
      right: Number(left) + Number(size),
    };
  });
  return words.sort((a, b) => a.left - b.left);
}
