// `standin mask`.
import { Failure } from '@standin/core/failure';
import { braced, type Raw } from '@standin/core/text';
import { maskerFor } from '../service/context.ts';
import { openVault } from './open-vault.ts';

const MAX_BYTES = 10_000_000;

async function readInput(): Promise<Raw> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of process.stdin as AsyncIterable<Buffer>) {
    if ((size += piece.length) > MAX_BYTES)
      throw new Failure('bad_input', 'The text is over 10 MB. Split it and mask each part.');
    pieces.push(piece);
  }
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(Buffer.concat(pieces));
    if (!text.includes('\0')) return text as Raw;
  } catch {
    // Read in the wrong encoding, personal data would pass unrecognised.
  }
  throw new Failure(
    'bad_input',
    'The input is not UTF-8 text. Save it as UTF-8, or convert it with iconv; for a picture use `standin redact`.',
  );
}

/** The text is the user's own and goes back to them, so all but the masked spans stays exactly as it was. */
export async function mask(options: { json?: boolean; profile?: string }): Promise<void> {
  const masker = maskerFor(await (await openVault()).readIfMade(), options.profile);
  const input = await readInput();
  const [spans = []] = masker.mark([{ text: input, home: 'null' }]);
  const text =
    spans.map(({ start, token }, i) => input.slice(spans[i - 1]?.end ?? 0, start) + braced(token)).join('') +
    input.slice(spans.at(-1)?.end ?? 0);
  process.stdout.write(options.json ? `${JSON.stringify({ text, spans })}\n` : text);
}
