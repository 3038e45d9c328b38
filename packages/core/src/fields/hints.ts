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
  inputMode: z.string().optional(),
  title: z.string().optional(),
  /** The `size` attribute: about how many characters wide it is. */
  size: z.int().optional(),
  /** It offers suggestions as the user types. */
  suggests: z.boolean().optional(),
  /** A list's first option where that cannot be chosen, such as "Month". */
  prompt: z.string().optional(),
  /** The text of its `label` elements, which ARIA can replace in the control's name but not on the screen. */
  label: z.string().optional(),
  /** The text of the largest element that holds this field and no other: often a label that is not tied to it. */
  caption: z.string().optional(),
  /** The names that frameworks and test tools know it by. */
  aliases: z.string().optional(),
  classes: z.string().optional(),
  /** The ids, names and classes of the elements that hold this field and no other. */
  wrappers: z.string().optional(),
  /** The same of the nearest elements that hold other fields too, and of its form. */
  groups: z.string().optional(),
});
export type Hints = z.infer<typeof Hints>;
