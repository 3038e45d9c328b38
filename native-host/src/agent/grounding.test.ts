import { expect, test } from 'vitest';
import { isBorneOut } from './grounding.ts';

const VIEW = `# Delivery
Express delivery costs $9.
Returns are free for 30 days.
Opening hours
Monday to Friday
3 May | Locksmith | 1,040.00
4 May | Florist | 22.50`;

test.each([
  ['How much is express delivery?', '$9', true],
  ['How much is express delivery?', 'It is 22.50.', false],
  ['What are the opening hours?', 'Monday to Friday.', true],
  ['What are the opening hours?', 'All week long.', false],
  ['What did the locksmith cost?', '1040', true],
  ['What did the locksmith cost?', '22.50', false],
  ['What is the total for the locksmith?', '1,040.00', false],
  ['When does my parcel arrive?', '3 May', false],
  ['What is this page about?', 'Shipping.', true],
])('"%s" "%s" is borne out: %s', (question, answer, verdict) => {
  expect(isBorneOut(answer, question, VIEW)).toBe(verdict);
});
