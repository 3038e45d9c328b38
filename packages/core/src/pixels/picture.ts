/** RGBA rows, as in `ImageData`. Alpha is ignored: a screenshot is opaque. */
export interface Picture {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

/** One byte a pixel. */
export interface Plane {
  data: Uint8Array<ArrayBuffer>;
  width: number;
  height: number;
}

export const BLACK = 0;
export const WHITE = 0xffffff;

/** One number a pixel, with red in the lowest byte. Shares the picture's memory. */
export const coloursOf = ({ data }: Picture): Int32Array =>
  new Int32Array(data.buffer, data.byteOffset, data.length / 4);

/** From 0 to 255. It is the difference in brightness for greys, and still tells red from an equally bright green. */
export function distance(a: number, b: number): number {
  const red = Math.abs((a & 255) - (b & 255));
  const green = Math.abs(((a >> 8) & 255) - ((b >> 8) & 255));
  const blue = Math.abs(((a >> 16) & 255) - ((b >> 16) & 255));
  return (5 * red + 9 * green + 2 * blue) >> 4;
}

const counts = new Uint32Array(256);

/** The value that `share` of the bytes do not exceed; 0 if there are none. */
export function quantile(bytes: Uint8Array, share: number): number {
  counts.fill(0);
  for (let i = 0; i < bytes.length; i++) counts[bytes[i] ?? 0] = (counts[bytes[i] ?? 0] ?? 0) + 1;
  let left = share * bytes.length;
  let value = 0;
  while ((left -= counts[value] ?? 0) > 0 && value < 255) value++;
  return value;
}
