import { createHash } from 'node:crypto';
import { Failure, problemOf } from '@standin/core/failure';

const REPOSITORY = 'https://huggingface.co/HuggingFaceTB/SmolVLM-500M-Instruct/resolve/main';

const CHECKSUMS = {
  'config.json': 'daacbbca6af3c34e50466c72aed2df4553a08084f6a0551d4ae420a241cb66c6',
  'chat_template.json': '12462caec000542ca1bb73cd0ba25aaf320d90335fc46731fa6a8355ea34bd26',
  'tokenizer.json': '5ece781dc8d2b2f3e2f289ca0ae50b17cfc27dd27bfe7971bb8241e0b964331a',
  'model.safetensors': 'd05b567eeaf534e83d375551f068ed57b5f52d37c657197f644af5ef9db091a2',
};

export type SourceFiles = Record<keyof typeof CHECKSUMS, Buffer>;

/** `share` runs from 0 to 1 within each stage. */
export type Progress = (stage: string, share: number) => void;

export function sha256(pieces: readonly Uint8Array[]): string {
  return pieces.reduce((hash, piece) => hash.update(piece), createHash('sha256')).digest('hex');
}

export async function downloadChecked(
  url: string,
  checksum: string,
  onShare: (share: number) => void,
): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const total = Number(response.headers.get('content-length')) || Infinity;
    let received = 0;
    for await (const piece of response.body ?? []) {
      pieces.push(piece);
      onShare(Math.min(1, (received += piece.length) / total));
    }
  } catch (error) {
    throw new Failure(
      'model_unreachable',
      `${url} could not be downloaded (${problemOf(error).message}). Check the network and try again.`,
    );
  }
  if (sha256(pieces) !== checksum)
    throw new Failure(
      'model_failed',
      `${url} is not the file that Standin was tested with. Try again; if it happens again, update Standin.`,
    );
  return Buffer.concat(pieces);
}

export async function downloadStarter(progress: Progress): Promise<SourceFiles> {
  const files: [string, Buffer][] = [];
  for (const [name, checksum] of Object.entries(CHECKSUMS)) {
    const report = (share: number) => name.endsWith('.safetensors') && progress('Downloading', share);
    files.push([name, await downloadChecked(`${REPOSITORY}/${name}`, checksum, report)]);
  }
  return Object.fromEntries(files) as SourceFiles;
}
