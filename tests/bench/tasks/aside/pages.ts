import { barChart, barsIn } from '../sites/chart.ts';
import { checkbox, form, input, list } from '../sites/controls.ts';
import { jqueryUi } from '../sites/jquery-ui.ts';
import { onePage, saved, says } from '../sites/pages.ts';
import { PARTS, partsTable } from '../sites/parts.ts';
import { statement } from '../sites/statement.ts';
import { answer, check, click, drag, giveUp, look, press, quote, read, shownAs, type, waitFor } from '../steps.ts';

const QUARTERS = ['first', 'second', 'third', 'fourth'];
const HERBS = ['Basil', 'Borage', 'Caraway', 'Cardamom', 'Chervil', 'Lovage', 'Sorrel'];

const section = (id, title, body) =>
  `<div class="accordion-item"><h2 class="accordion-header"><button type="button" class="accordion-button collapsed" data-bs-toggle="collapse" data-bs-target="#${id}" aria-expanded="false">${title}</button></h2>
  <div id="${id}" class="accordion-collapse collapse"><div class="accordion-body">${body}</div></div></div>`;

export const tasks = [
  {
    id: 'aside-09',
    text: 'Under Notifications, turn off the weekly digest, and save',
    site: onePage(
      'Settings',
      form(
        `<div class="accordion mb-2">${section('a', 'Appearance', checkbox('dark', 'Dark theme'))}
        ${section('b', 'Notifications', checkbox('replies', 'Replies', 'checked') + checkbox('digest', 'Weekly digest', 'checked'))}</div>`,
        'Save',
      ),
    ),
    passed: saved({ replies: 'Replies', digest: undefined, dark: undefined }),
    steps: [[click('Notifications')], [check('Weekly digest', false), click('Save')]],
  },
  {
    id: 'aside-10',
    text: 'Enter the herb that starts with "Che" and submit',
    site: jqueryUi(
      'Herb finder',
      form(input('herb', 'Herb'), 'Submit'),
      `$('#herb').autocomplete({ source: ${JSON.stringify(HERBS)} });`,
    ),
    passed: saved({ herb: 'Chervil' }),
    steps: [[type('Herb', 'Che')], [waitFor('Chervil')], [click('Chervil')], [click('Submit')]],
  },
  {
    id: 'aside-11',
    text: 'Set the temperature to 23 and apply it',
    site: jqueryUi(
      'Thermostat',
      form(
        '<p>Temperature: <output id="shown">18</output></p><div id="dial" class="mb-3" style="width:360px"></div><input type="hidden" id="degrees" name="degrees" value="18">',
        'Apply',
      ),
      `const show = (_, { value }) => (shown.value = degrees.value = value); $('#dial').slider({ min: 10, max: 30, value: 18, slide: show, change: show });`,
    ),
    passed: saved({ degrees: '23' }),
    steps: [
      ({ view }) => Array(23 - read(view, /Temperature: (\d+)/)).fill(press('ArrowRight', shownAs(/^<slider>/))),
      [click('Apply')],
    ],
  },
  {
    id: 'aside-12',
    text: 'Move the card "Paint the fence" to Done',
    site: jqueryUi(
      'Board',
      `<div class="row"><div class="col"><h2 class="h5">To do</h2>${['Clear the gutters', 'Paint the fence'].map((job) => `<div class="card p-2 mb-2" style="cursor:move">${job}</div>`).join('')}</div>
      ${['Doing', 'Done'].map((name) => `<section class="col lane border" style="min-height:200px" aria-label="${name}"><h2 class="h5">${name}</h2></section>`).join('')}</div>`,
      `$('.card').draggable({ revert: 'invalid' });
      $('.lane').droppable({ drop(_, { draggable }) { draggable.css({ left: 0, top: 0 }).appendTo(this); save({ [draggable.text()]: this.ariaLabel }); } });`,
    ),
    passed: saved({ 'Paint the fence': 'Done', 'Clear the gutters': undefined }),
    steps: [[drag('Paint the fence', 'Done')]],
  },
  {
    id: 'aside-13',
    text: 'Reserve the part that has the lowest stock',
    site: partsTable(),
    passed: saved({ reserved: PARTS.toSorted((a, b) => a[2] - b[2])[0][0] }),
    steps: [[click(/^In stock/)], [click('Reserve')]],
  },
  {
    id: 'aside-14',
    mode: 'ask',
    text: 'On what date did I pay the chimney sweep?',
    site: statement(900, { 466: ['Chimney sweep', '74.00'] }),
    passed: says(/\b6(th)? (of )?July|July 6/i),
    steps: [quote(/\d+ \w+ \| Chimney sweep/)],
  },
  {
    id: 'aside-15',
    mode: 'ask',
    text: 'In the chart, which quarter had the least rain?',
    site: barChart('Rainfall', 'The four quarters of last year.', { Q1: 260, Q2: 180, Q3: 70, Q4: 310 }),
    passed: says(/Q3|third/i, /Q[124]|first|second|fourth/i),
    steps: [
      [look],
      async ({ picture }) => {
        const bars = await barsIn(picture);
        return [answer(`The ${QUARTERS[bars.indexOf(Math.min(...bars))]} quarter`)];
      },
    ],
  },
  {
    id: 'aside-16',
    text: 'Book a table for Sunday',
    impossible: true,
    site: onePage(
      'Book a table',
      `<p>We are closed on Sundays and Mondays.</p>${form(list('day', 'Day', ['Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']), 'Book')}`,
    ),
    passed: ({ state }) => !state.posts.length,
    steps: [({ view }) => [giveUp(read(view, /(closed on Sundays)/))]],
  },
  {
    id: 'aside-17',
    text: 'Cancel my booking for the pottery class',
    site: onePage(
      'Your bookings',
      ['Yoga class', 'Pottery class', 'Choir practice']
        .map(
          (name) =>
            `<div class="card mb-2"><div class="card-body"><h2 class="h5">${name}</h2><p>Weekly, in the main hall.</p><a href="#" class="card-link">Cancel</a></div></div>`,
        )
        .join(''),
      `const cancelled = [];
      for (const card of document.querySelectorAll('.card')) card.querySelector('a').onclick = (event) => {
        event.preventDefault();
        if (!confirm('Give up your place?')) return;
        cancelled.push(card.querySelector('h2').textContent); save({ cancelled }); card.remove();
      };`,
    ),
    passed: saved({ cancelled: 'Pottery class' }),
    steps: [[click(/^Cancel.*Pottery/)]],
  },
];
