import type { Masked } from '@standin/core/text';
import type { Message } from '../models/model.ts';

function example(
  title: string,
  lines: string[],
  task: string,
  done: string,
  action: object,
  thought: string,
): Message[] {
  const view = [`<untrusted-page-content title="${title}">`, ...lines, '</untrusted-page-content>'].join('\n');
  return [
    { role: 'user', text: `${view}\nTask: ${task}\nDone so far: ${done}` as Masked },
    { role: 'assistant', text: JSON.stringify({ actions: [action], thought }) as Masked },
  ];
}

const BOOKING = [
  '# Rooms',
  '[4] <link> "Offers"',
  '[5] <select> "Nights" = "One" (One | Two | Three)',
  '[6] <button> "Check prices"',
];
const BOOKING_TASK = 'Pick three nights and check prices';

/** Worked steps for a model that learns more from being shown than from being told. */
export const EXAMPLES: Message[] = [
  example(
    'Library',
    ['[1] <link> "Catalogue"', '[2] <link> "Opening hours"', '[3] <link> "Events"'],
    'Go to the opening hours',
    'nothing',
    { action: 'click', target: 'Opening hours [2]' },
    'The link leads to the opening hours.',
  ),
  example(
    'Hotel',
    BOOKING,
    BOOKING_TASK,
    'nothing',
    { action: 'select', target: 'Nights [5]', option: 'Three' },
    'The list must say Three.',
  ),
  example(
    'Hotel',
    BOOKING.map((line) => line.replace('= "One"', '= "Three"')),
    BOOKING_TASK,
    'Choose "Three" in "Nights": Done.',
    { action: 'click', target: 'Check prices [6]' },
    'The list is set, so I send the form.',
  ),
  example(
    'Events',
    ['[7] <link> "Catalogue"', '# Events', 'Story time is on Friday.'],
    'Open the events page',
    'Click "Events": Done.',
    { action: 'finish', success: true },
    'The events page is open.',
  ),
  example(
    'Recipes',
    ['[1] <link> "Home"', '[2] <input> "Search recipes"', '[3] <button> "Go"'],
    'Search for lemon cake',
    'nothing',
    { action: 'type', target: 'Search recipes [2]', text: 'lemon cake' },
    'The words go into the search box.',
  ),
  example(
    'Club',
    ['# Newsletter', '[8] <input> "Your email"', '[9] <button> "Join"'],
    'Enter my email',
    'nothing',
    { action: 'type', target: 'Your email [8]', text: '{{email}}' },
    'The field wants the email.',
  ),
].flat();
