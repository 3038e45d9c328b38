import { z } from 'zod';

export const DEFAULT_MODEL = 'qwen3-vl:4b-instruct';
export const STARTER_MODEL = 'standin-starter';
export const isStarter = (model: string): boolean => model.split(':')[0] === STARTER_MODEL;

export const isOnThisMachine = (url: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(new URL(url).hostname);

const STEPS = 'Give a whole number of steps from 1 to 999.';

export const Pictures = z.enum(['auto', 'always', 'never']);
export type Pictures = z.infer<typeof Pictures>;

export const Settings = z.object({
  api: z.enum(['ollama', 'openai']),
  /** Empty means `OLLAMA_HOST`, or else Ollama's usual address. */
  serverUrl: z
    .string()
    .trim()
    .regex(
      /^(https?:\/\/[^\s/@?#]+(\/[^\s?#]*)?)?$/i,
      'Give an address such as http://127.0.0.1:11434, with no key in it.',
    )
    .refine((url) => !url || URL.canParse(url), 'Check the host and the port of the address.'),
  model: z.string().trim().min(1, 'Choose a model.'),
  stepLimit: z.int(STEPS).min(1, STEPS).max(999, STEPS),
  pictures: Pictures,
});
export type Settings = z.infer<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = {
  api: 'ollama',
  serverUrl: '',
  model: DEFAULT_MODEL,
  stepLimit: 20,
  pictures: 'auto',
};
