import QuickLRU from 'quick-lru';
import type { Picture, Plane } from './picture.ts';

/** Remembers results by a digest of the pixels, never the pixels themselves. A failure is not remembered. */
export function createCache<T>(maxSize: number): (image: Picture | Plane, compute: () => Promise<T>) => Promise<T> {
  const results = new QuickLRU<string, Promise<T>>({ maxSize });
  return async ({ data, width }, compute) => {
    const key = `${width}:${new Uint32Array(await crypto.subtle.digest('SHA-256', data)).join()}`;
    const result = results.get(key) ?? compute();
    results.set(key, result);
    result.catch(() => results.delete(key));
    return result;
  };
}
