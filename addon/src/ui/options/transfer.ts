// Files between the user's disk and the host, which takes and gives them in base64.
import { Failure } from '@standin/core/failure';
import { checkSize, type SizeLimit } from '@standin/core/limits';

export function base64Of(file: File, limit: SizeLimit): Promise<string> {
  checkSize(file.size, limit);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve(
        String(reader.result)
          .split(',')
          .at(-1)
          ?.replace(/^data:$/, '') ?? '',
      );
    reader.onerror = () => reject(new Failure('bad_input', `${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // A backup has millions of bytes, and a callback for each is several times slower.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The browser needs the address until it has started to save. */
const KEEP_MS = 60_000;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** As YYYY-MM-DD, which is how Sweden writes it. */
export const today = (): string => new Date().toLocaleDateString('sv');
