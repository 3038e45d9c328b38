// The little of the GGUF format that the starter needs. Published libraries read it, but write no tensors.

/** A metadata value: its type code and its bytes. */
export interface Value {
  type: number;
  data: Buffer;
}

export interface Tensor {
  name: string;
  shape: number[];
  /** 0 for F32, 8 for Q8_0. */
  type: 0 | 8;
  data: Buffer;
}

const ALIGNMENT = 32;

const u64 = (n: number) => Buffer.from(BigUint64Array.of(BigInt(n)).buffer);
export const u32 = (n: number): Value => ({ type: 4, data: Buffer.from(Uint32Array.of(n).buffer) });
export const i32 = (n: number): Value => ({ type: 5, data: Buffer.from(Int32Array.of(n).buffer) });
export const f32 = (n: number): Value => ({ type: 6, data: Buffer.from(Float32Array.of(n).buffer) });
export const bool = (flag: boolean): Value => ({ type: 7, data: Buffer.of(Number(flag)) });
export const str = (text: string): Value => ({
  type: 8,
  data: Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]),
});
export const list = (items: Value[]): Value => ({
  type: 9,
  data: Buffer.concat([u32(items[0]?.type ?? 0).data, u64(items.length), ...items.map(({ data }) => data)]),
});

const padding = (length: number) => Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);

/** A version 3 file, as pieces to be written one after another. */
export function gguf(metadata: Record<string, Value>, tensors: Tensor[]): Buffer[] {
  const head: Buffer[] = [Buffer.from('GGUF'), u32(3).data, u64(tensors.length), u64(Object.keys(metadata).length)];
  for (const [key, value] of Object.entries(metadata)) head.push(str(key).data, u32(value.type).data, value.data);
  let offset = 0;
  for (const { name, shape, type, data } of tensors) {
    head.push(str(name).data, u32(shape.length).data, ...shape.toReversed().map(u64), u32(type).data, u64(offset));
    offset += data.length + padding(data.length).length;
  }
  return [Buffer.concat(head), ...tensors.map(({ data }) => data)].flatMap((part) => [part, padding(part.length)]);
}

/** Q8_0: each 32 weights become one F16 scale and 32 signed bytes. */
export function quantise(weights: Float32Array): Buffer {
  const out = Buffer.alloc((weights.length / 32) * 34);
  for (let block = 0; block < weights.length / 32; block++) {
    const first = block * 32;
    let largest = 0;
    for (let i = first; i < first + 32; i++) largest = Math.max(largest, Math.abs(weights[i] ?? 0));
    // The scale is rounded up to an F16, so that no weight overflows its byte.
    const exponent = Math.max(-14, Math.floor(Math.log2(largest / 127)));
    const steps = Math.ceil(largest / 127 / 2 ** (exponent - 10));
    const scale = steps * 2 ** (exponent - 10) || 1;
    out.writeUInt16LE((exponent + 14) * 1024 + steps, block * 34);
    for (let i = 0; i < 32; i++) out[block * 34 + 2 + i] = Math.round((weights[first + i] ?? 0) / scale);
  }
  return out;
}
