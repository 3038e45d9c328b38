// Options that several commands share.
import { Pictures } from '@standin/core/settings';
import { InvalidArgumentError, Option } from 'commander';

export function positive(text: string): number {
  if (!(Number(text) > 0 && Number(text) < 1e6))
    throw new InvalidArgumentError('Give a number above 0 and below a million.');
  return Number(text);
}

export const json = () => new Option('--json', 'print one JSON object');
export const profile = () => new Option('--profile <name>', 'the profile to use (default: the first)');
export const browser = () => new Option('--browser <name>', 'the throwaway browser').choices(['firefox', 'chromium']);
export const pictures = () =>
  new Option('--pictures <when>', 'when the model gets a redacted screenshot').choices(Pictures.options);
