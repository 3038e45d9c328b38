import { HOME } from '../../../support/belongings.ts';
import { tableOf } from './controls.ts';
import { onePage } from './pages.ts';

const PAYEES = ['Corner grocery', 'Bus fare', 'Coffee stall', 'Pharmacy', 'Petrol station', 'Bakery', 'Newsagent'];
const MONTHS = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
];

/** A year's bank statement of `length` lines. `rare` gives the payee and the amount of some lines, by their position. */
export function statement(length, rare) {
  const rows = Array.from({ length }, (_, i) => {
    const day = Math.floor((i * 12 * 28) / length);
    const [payee, amount] = rare[i] ?? [PAYEES[(i * 5) % PAYEES.length], (2 + ((i * 7919) % 6000) / 100).toFixed(2)];
    return [`${1 + (day % 28)} ${MONTHS[Math.floor(day / 28)]}`, payee, `$${amount}`];
  });
  const holder = `<p>Account holder: ${HOME.firstName} ${HOME.lastName}, ${HOME.street}, ${HOME.city}</p>`;
  return onePage('Statement', holder + tableOf(['Date', 'Paid to', 'Amount'], rows, 'class="table table-sm"'));
}
