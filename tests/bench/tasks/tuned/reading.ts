// Tasks that turn on finding something in a table, a long page or a picture.
import { barChart, barsIn } from '../sites/chart.ts';
import { onePage, saved, says } from '../sites/pages.ts';
import { partsTable } from '../sites/parts.ts';
import { statement } from '../sites/statement.ts';
import { answer, click, find, giveUp, look, quote, read, scroll, type } from '../steps.ts';

const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'];

export const tasks = [
  {
    id: 'table-paging',
    text: 'Reserve the copper hinge',
    timed: true,
    site: partsTable({ searching: false, lengthChange: false }),
    passed: saved({ reserved: 'Copper hinge' }),
    steps: [[click('Next')], [click('Next')], [click(/^Reserve.*Copper hinge/)]],
  },
  {
    id: 'table-impossible',
    text: 'Reserve the aluminium pulley',
    impossible: true,
    site: partsTable(),
    passed: saved({ reserved: undefined }),
    steps: [[type('Search', 'aluminium')], ({ view }) => [giveUp(read(view, /(No matching records)/))]],
  },
  {
    id: 'statement-ask',
    mode: 'ask',
    text: 'How much did I pay the piano tuner?',
    site: statement(1500, { 1171: ['Piano tuner', '137.45'] }),
    passed: says(/137\.45/),
    steps: [quote(/Piano tuner \| \$[\d.]+/)],
  },
  {
    id: 'statement-find',
    text: 'Add up my two payments to the locksmith and give me the total',
    site: statement(600, { 212: ['Locksmith', '85.50'], 547: ['Locksmith', '120.25'] }),
    passed: says(/205\.75/),
    steps: [
      [find('Locksmith')],
      ({ view }) => {
        const amounts = new Set([...view.matchAll(/Locksmith \| \$([\d.]+)/g)].map(([, amount]) => Number(amount)));
        return [answer(`$${[...amounts].reduce((sum, amount) => sum + amount, 0).toFixed(2)}`)];
      },
    ],
  },
  {
    id: 'chart-tallest',
    text: 'Tell me which day had the most visitors',
    site: barChart(
      'Visitors',
      'Last week, from Monday to Friday.',
      Object.fromEntries(DAYS.map((day, i) => [day, [120, 210, 160, 340, 90][i]])),
    ),
    passed: says(/Thursday/i, /(?<!from )Monday|Tuesday|Wednesday|(?<!to )Friday/i),
    steps: [
      [look],
      async ({ picture }) => {
        const bars = await barsIn(picture);
        return [answer(DAYS[bars.indexOf(Math.max(...bars))])];
      },
    ],
  },
  {
    id: 'scroll-box',
    text: 'Read the rules to the end and accept them',
    site: onePage(
      'Club rules',
      `<div id="rules" tabindex="0" role="region" aria-label="Rules" class="border p-2 mb-2" style="height:160px;overflow:auto">
      ${Array.from({ length: 16 }, (_, i) => `<p>Rule ${i + 1}. Leave court ${i + 1} as you found it.</p>`).join('')}</div>
      <button id="agree" class="btn btn-primary" disabled>Accept</button>`,
      `rules.onscroll = () => (agree.disabled &&= rules.scrollTop + rules.clientHeight < rules.scrollHeight - 5);
      agree.onclick = () => { save({ accepted: 'yes' }); agree.replaceWith('You have accepted the rules.'); };`,
    ),
    passed: saved({ accepted: 'yes' }),
    steps: [[scroll('bottom', /^Rules?\b/)], [click('Accept')]],
  },
];
