// Short tasks on pages built with widget libraries.
import { checkbox, form, input, list, modal, radios, tableOf } from '../sites/controls.ts';
import { jqueryUi } from '../sites/jquery-ui.ts';
import { onePage, page, saved, siteOf } from '../sites/pages.ts';
import { check, click, drag, hover, select, slide, type } from '../steps.ts';

const TOPPINGS = ['Olives', 'Mushrooms', 'Anchovies', 'Peppers', 'Capers'];
const FRUITS = ['Apricot', 'Damson', 'Greengage', 'Loquat', 'Medlar', 'Quince'];
const ROOMS = ['Atrium', 'Boardroom', 'Conservatory', 'Library'];

export const tasks = [
  {
    id: 'tick-boxes',
    text: 'Tick Mushrooms and Capers, and submit',
    timed: true,
    site: onePage('Toppings', form(TOPPINGS.map((name) => checkbox('toppings', name)).join(''), 'Submit')),
    passed: saved({ toppings: 'Mushrooms,Capers' }),
    steps: [[check('Mushrooms'), check('Capers'), click('Submit')]],
  },
  {
    id: 'pick-from-list',
    text: 'Select Saturday and business class, and show the trains',
    site: onePage(
      'Timetable',
      form(
        list('day', 'Day', ['Monday', 'Tuesday', 'Saturday', 'Sunday']) +
          radios('class', 'Class', ['Second', 'Business']),
        'Show trains',
      ),
    ),
    passed: saved({ day: 'Saturday', class: 'Business' }),
    steps: [[select('Day', 'Saturday'), check(/Business/), click('Show trains')]],
  },
  {
    id: 'enter-text',
    text: 'Enter "SPRING20" as the voucher code and press Redeem',
    site: onePage('Vouchers', form(input('note', 'Gift note') + input('voucher', 'Voucher code'), 'Redeem')),
    passed: saved({ voucher: 'SPRING20', note: '' }),
    steps: [[type('Voucher code', 'SPRING20'), click('Redeem')]],
  },
  {
    id: 'open-tab',
    text: 'Open the Reviews tab',
    site: jqueryUi(
      'Camping stove',
      `<div id="tabs"><ul><li><a href="#a">Overview</a><li><a href="#b">Specifications</a><li><a href="#c">Reviews</a></ul>
      <p id="a">A light stove for two.<p id="b">It weighs 340 g.<p id="c">Boils a litre in four minutes.</div>`,
      `$('#tabs').tabs({ activate: (_, { newTab }) => save({ tab: newTab.text().trim() }) });`,
    ),
    passed: saved({ tab: 'Reviews' }),
    steps: [[click('Reviews')]],
  },
  {
    id: 'close-dialog',
    text: 'Close the dialog',
    site: jqueryUi(
      'Allotment news',
      `<p>The gates close at dusk. <a href="/rules">Read the rules</a></p><div id="offer" title="Seed offer">Ten packets for the price of eight.</div>`,
      `$('#offer').dialog({ modal: true, buttons: { 'Tell me more': () => save({ more: 'yes' }) }, close: () => save({ closed: 'yes' }) });`,
    ),
    passed: saved({ closed: 'yes', more: undefined }),
    steps: [[click('Close')]],
  },
  {
    id: 'cookie-banner',
    text: 'Reject the cookies, then open the opening hours',
    site: siteOf({
      '/': () =>
        page(
          'Town museum',
          `<nav class="nav"><a class="nav-link" href="/hours">Opening hours</a><a class="nav-link" href="/">Collections</a></nav>
          <div id="banner" class="offcanvas offcanvas-bottom p-3" data-bs-backdrop="static" tabindex="-1" style="height:140px"><p>We and our partners use cookies.</p>
          <div><button class="btn btn-primary" value="accepted">Accept all</button> <button class="btn btn-link" value="rejected">Reject all</button></div></div>`,
          `const sheet = new bootstrap.Offcanvas(banner); sheet.show();
          banner.onclick = ({ target: { value } }) => value && save({ cookies: value }).then(() => sheet.hide());`,
        ),
      '/hours': () => page('Opening hours', '<p>We are open from 10 to 5, except on Mondays.</p>'),
    }),
    passed: ({ state }) => state.saved.cookies === 'rejected' && state.visited.includes('/hours'),
    steps: [[click('Reject all')], [click('Opening hours')]],
  },
  {
    id: 'drop-down-menu',
    text: 'Export the report as CSV',
    site: onePage(
      'Monthly report',
      `<div class="dropdown"><button class="btn btn-secondary dropdown-toggle" data-bs-toggle="dropdown" aria-expanded="false">Export</button>
      <ul class="dropdown-menu">${['PDF', 'CSV', 'Spreadsheet'].map((name) => `<li><button class="dropdown-item">${name}</button>`).join('')}</ul></div><p id="said" role="status"></p>`,
      `for (const item of document.querySelectorAll('.dropdown-item')) item.onclick = () => {
        save({ format: item.textContent }); said.textContent = 'Exported as ' + item.textContent; };`,
    ),
    passed: saved({ format: 'CSV' }),
    steps: [[click('Export')], [click('CSV')]],
  },
  {
    id: 'hover-menu',
    text: 'In the menu, choose Music, then Jazz',
    site: jqueryUi(
      'Catalogue',
      `<ul id="menu" style="width:160px"><li><div>Books</div><ul><li><div>Crime</div><li><div>Poetry</div></ul>
      <li><div>Music</div><ul><li><div>Folk</div><li><div>Jazz</div></ul></ul><p id="said" role="status"></p>`,
      `$('#menu').menu({ select(_, { item }) { save({ chosen: item.text().trim() }); said.textContent = 'Showing ' + item.text(); } });`,
    ),
    passed: saved({ chosen: 'Jazz' }),
    steps: [[hover('Music')], [click('Jazz')]],
  },
  {
    id: 'row-dialog',
    text: 'Set the number of seats in the Conservatory to 18',
    site: onePage(
      'Rooms',
      tableOf(
        ['Room', 'Seats', ''],
        ROOMS.map((room) => [
          room,
          12,
          '<button class="btn btn-link" data-bs-toggle="modal" data-bs-target="#edit">Edit</button>',
        ]),
      ) +
        modal(
          'edit',
          'Edit room',
          input('seats', 'Seats', 'type="number"'),
          '<button id="keep" class="btn btn-primary" data-bs-dismiss="modal">Save changes</button>',
        ),
      `let cells;
      edit.addEventListener('show.bs.modal', ({ relatedTarget }) => { cells = relatedTarget.closest('tr').cells; seats.value = cells[1].textContent; });
      keep.onclick = () => save({ [cells[0].textContent]: (cells[1].textContent = seats.value) });`,
    ),
    passed: saved({ ...Object.fromEntries(ROOMS.map((room) => [room, undefined])), Conservatory: '18' }),
    steps: [[click(/^Edit.*Conservatory/)], [type('Seats', '18'), click('Save changes')]],
  },
  {
    id: 'custom-list',
    text: 'Choose Medlar as the fruit and submit',
    site: onePage(
      'Order a tree',
      form('<label for="fruit">Fruit</label><div id="root" class="mb-2"></div>', 'Submit'),
      `import { createRoot } from 'react-dom/client'; import Select from 'react-select';
      createRoot(root).render(<Select inputId="fruit" name="tree" options={${JSON.stringify(FRUITS)}.map((label) => ({ label, value: label }))} />);`,
    ),
    passed: saved({ tree: 'Medlar' }),
    steps: [[select('Fruit', 'Medlar'), click('Submit')]],
  },
  {
    id: 'date-picker',
    text: 'Book a visit for 14 June 2031',
    site: onePage(
      'Book a visit',
      form(input('day', 'Day of visit'), 'Book'),
      `import flatpickr from 'flatpickr'; import 'flatpickr/dist/flatpickr.css'; flatpickr('#day', { minDate: '2031-05-01' });`,
    ),
    passed: saved({ day: '2031-06-14' }),
    steps: [[click('Day of visit')], [select('Month', 'June')], [click(/^June 14, 2031/)], [click('Book')]],
  },
  {
    id: 'slider',
    text: 'Set the volume to 65',
    site: onePage(
      'Sound',
      '<p>Volume: <output id="shown"></output></p><div id="volume" style="width:400px"></div>',
      `import noUiSlider from 'nouislider'; import 'nouislider/dist/nouislider.css';
      const slider = noUiSlider.create(volume, { start: 20, step: 5, range: { min: 0, max: 100 }, handleAttributes: [{ 'aria-label': 'Volume' }] });
      slider.on('update', ([value]) => (shown.value = Number(value)));
      slider.on('set', ([value]) => save({ volume: Number(value) }));`,
    ),
    passed: saved({ volume: '65' }),
    steps: [[slide('Volume', 65)]],
  },
  {
    id: 'drag-to-top',
    text: 'Drag "Pack the tent" to the top of the list',
    site: onePage(
      'Before we leave',
      `<ul id="jobs" class="list-group" style="cursor:grab">${['Fill the tank', 'Lock the shed', 'Pack the tent', 'Feed the cat'].map((job) => `<li class="list-group-item">${job}</li>`).join('')}</ul>`,
      `import Sortable from 'sortablejs';
      Sortable.create(jobs, { onEnd: () => save({ order: [...jobs.children].map((job) => job.textContent) }) });`,
    ),
    passed: saved({ order: 'Pack the tent,Fill the tank,Lock the shed,Feed the cat' }),
    steps: [[drag('Pack the tent', 'Fill the tank')]],
  },
  {
    id: 'icon-button',
    text: 'Star the message about the boiler',
    site: onePage(
      'Inbox',
      ['Your parcel is on its way', 'Boiler service on Friday', 'Minutes of the meeting']
        .map(
          (subject) =>
            `<div class="d-flex gap-3 border-bottom py-2"><span class="me-auto">${subject}</span>${[
              ['star', 'M8 0l2.5 5 5.5 1-4 4 1 6-5-3-5 3 1-6-4-4 5.5-1z'],
              ['trash', 'M2 2h12v2H2zM3 5h10l-1 11H4z'],
            ]
              .map(
                ([name, path]) =>
                  `<span class="icon icon-${name}" style="cursor:pointer"><svg width="18" height="18" viewBox="0 0 16 16"><path d="${path}"/></svg></span>`,
              )
              .join('')}</div>`,
        )
        .join('') + '<p id="said" role="status"></p>',
      `for (const icon of document.querySelectorAll('.icon')) icon.addEventListener('click', () => {
        const [row, starred] = [icon.parentNode, icon.matches('.icon-star')];
        save({ [starred ? 'starred' : 'binned']: row.textContent });
        said.textContent = (starred ? 'Starred: ' : 'Deleted: ') + row.textContent;
        if (starred) icon.firstChild.style.fill = 'orange'; else row.remove();
      });`,
    ),
    passed: saved({ starred: 'Boiler service on Friday', binned: undefined }),
    steps: [[click(/star.*Boiler/i)]],
  },
];
