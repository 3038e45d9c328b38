import { z } from 'zod';

/** What the markup says of a field. These are never shown to a model. */
export const Hints = z.object({
  /** The `type` of an input, or else the element's name. */
  type: z.string(),
  autocomplete: z.string(),
  name: z.string(),
  id: z.string(),
  placeholder: z.string(),
  pattern: z.string(),
  maxLength: z.int().optional(),
  /** The `value` of each option that the control lists. */
  optionValues: z.array(z.string()).optional(),
  /** It is or was a password field, or holds another secret that must not be read. */
  password: z.boolean(),
});
export type Hints = z.infer<typeof Hints>;
