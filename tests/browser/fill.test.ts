import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { CARD, HOME, stock, WORK } from '../support/belongings.ts';
import { BROWSERS } from '../support/browser.ts';
import { boxes, input, list, MONTHS, NAME, range } from '../support/forms.ts';
import { type } from '../support/model-server.ts';
import { startRig } from '../support/rig.ts';

const PLACE = input('city', 'City') + input('zip', 'Postcode');
const address = (prefix) =>
  ['First name', 'Street address', 'City', 'Postcode'].map((label, i) => input(prefix + i, label)).join('');

/** For each kind of form: its HTML, what it must then hold, and the profile if it is not the first. */
const FORMS = {
  'a phone and a postcode over several boxes': [
    NAME + boxes('tel', 'Phone', [3, 3, 4]) + boxes('zip', 'ZIP code', [5, 4]),
    { tel0: '614', tel1: '555', tel2: '0142', zip0: '43081', zip1: '' },
  ],
  'a card over four boxes, with two lists for its expiry': [
    boxes('cc', 'Card number', [4, 4, 4, 4]) +
      list('month', 'Expiry month', ['=Month', ...MONTHS]) +
      list('year', 'Expiry year', range(27, 35)) +
      input('cvc', 'CVC'),
    { cc0: '4012', cc1: '8888', cc2: '8888', cc3: '1881', month: '3', year: '31', cvc: '737' },
  ],
  'phones with a pattern and a limit': [
    input('a', 'Phone', 'pattern="\\d{3}-\\d{3}-\\d{4}"') +
      input('b', 'Mobile', 'maxlength=10') +
      input('c', 'Telephone', 'pattern="\\+\\d+"'),
    { a: '614-555-0142', b: '6145550142', c: '+16145550142' },
  ],
  'a phone with a country picker': [
    list('code', 'Phone country code', ['44=UK (+44)', '49=Germany (+49)', '1=USA (+1)']) +
      input('tel', 'Phone number', 'type=tel'),
    { code: '49', tel: '3023125042' },
    'Work',
  ],
  'regions and countries by code': [
    list('state', 'State', ['', 'NY', 'OH']) + list('country', 'Country', ['DEU', 'USA', 'URY']),
    { state: 'OH', country: 'USA' },
  ],
  'a German address, with the house number apart': [
    input('street', 'Straße') +
      input('no', 'Hausnummer') +
      input('plz', 'PLZ') +
      input('ort', 'Ort') +
      list('land', 'Land', ['1=Österreich', '2=Deutschland']),
    { street: 'Fasanenweg', no: '12a', plz: '14467', ort: 'Potsdam', land: '2' },
    'Work',
  ],
  'an address in one line, and in three': [
    `<form><h2>Shipping</h2>${input('one', 'Street address')}${PLACE}<h2>Billing</h2>${range(1, 3)
      .map((n) => input(`line${n}`, `Address line ${n}`))
      .join('')}${input('city2', 'City')}</form>`,
    { one: '2841 Larkspur Avenue, Apt 5B', line1: HOME.street, line2: 'Apt 5B', line3: '', city2: HOME.city },
  ],
  'dates in the format that each field shows': [
    input('a', 'Date of birth', 'placeholder="DD/MM/YYYY"') +
      input('b', 'Date of birth (MM/DD/YYYY)') +
      input('c', 'Birthday', 'type=date') +
      input('cc', 'Card number') +
      input('d', 'Expiry', 'placeholder="MM/YY"') +
      input('e', 'Expiration date', 'placeholder="MM/YYYY"'),
    { a: '07/03/1988', b: '03/07/1988', c: '1988-03-07', d: '04/31', e: '04/2031' },
  ],
  'a birth date in three lists': [
    `<fieldset><legend>Date of birth</legend>${list('d', 'Day', range(1, 31))}${list('m', 'Month', MONTHS)}${list('y', 'Year', range(1950, 2010))}</fieldset>`,
    { d: '7', m: '2', y: '1988' },
  ],
  'a country that rebuilds the form': [
    `<form>${NAME}<div id=rest>${input('street', 'Address')}${input('zip', 'Postcode')}</div>${list(
      'country',
      'Country',
      ['Norway', 'United States'],
      'onchange="fetch(\'/rest\').then(() => rest.replaceChildren(us.content))"',
    )}</form>
     <template id=us>${input('street', 'Address')}${input('city', 'City')}${list('state', 'State', ['', 'Iowa', 'Ohio'])}${input('zip', 'ZIP')}</template>`,
    {
      first: 'Odalys',
      country: 'United States',
      street: '2841 Larkspur Avenue, Apt 5B',
      city: HOME.city,
      state: 'Ohio',
      zip: '43081',
    },
  ],
  'fields below the fold and in a scrolling box': [
    `${input('first', 'First name')}<div style="height:60px;overflow:auto"><div style="height:500px"></div>${input('last', 'Last name')}</div><div style="height:3000px"></div>${input('email', 'Email')}`,
    { first: 'Odalys', last: 'Brandvold', email: HOME.email },
  ],
  'loose words, and a second email': [
    `<form>${input('firm', 'Company name')}${input('coupon', 'Coupon code')}${input('to', "Recipient's email")}${input('q', 'Search')}${input('email', 'Email')}${input('again', 'Confirm email')}</form>`,
    { firm: 'Quillmark', coupon: '', to: '', q: '', email: HOME.email, again: HOME.email },
  ],
  'a title, a job, an ID number and a custom field': [
    list('title', 'Title', ['', 'Mr', 'Ms.']) +
      NAME +
      input('job', 'Job title') +
      input('pass', 'Passport number') +
      input('ssn', 'Social security number') +
      input('ff', 'Frequent flyer number'),
    { title: 'Ms.', job: 'Surveyor', pass: 'C01X00T47', ssn: '', ff: 'QF88213077' },
  ],
  'a second passenger, and a newsletter beside the form': [
    `<form><h2>Passenger 1</h2>${NAME}<h2>Passenger 2</h2>${input('first2', 'First name')}${input('last2', 'Last name')}</form><form>${input('news', 'Email')}<button>Subscribe</button></form>`,
    { first: 'Odalys', first2: '', last2: '', news: '' },
  ],
  'a field that the user has filled': [
    input('first', 'First name', 'value=Kim') + input('last', 'Last name'),
    { first: 'Kim', last: 'Brandvold' },
  ],
};

describe.each(BROWSERS)('Fill in %s', (family) => {
  let rig;
  beforeAll(async () => (rig = await startRig(family)));
  beforeEach(() => stock(rig));
  afterAll(() => rig?.close());

  test.each(Object.keys(FORMS))('%s, with one sheet and no model', async (kind) => {
    const [html, values, profile] = FORMS[kind];
    await rig.open(html);
    const { status, questions } = await rig.fill({ profile });
    expect(await rig.values()).toMatchObject(values);
    expect([status, questions.length, rig.model.received.length]).toEqual(['done', 1, 0]);
  });

  test('open and closed shadow roots, with the label outside', async () => {
    await rig.open(`<p><label>Email <x-box id=open></x-box></label><p><label>Last name <x-box id=closed></x-box></label><script>
      window.inputs = ['open', 'closed'].map((mode) => document.getElementById(mode).attachShadow({ mode }).appendChild(document.createElement('input')))</script>`);
    await rig.fill();
    expect(await rig.inPage('return inputs.map((input) => input.value)')).toEqual([HOME.email, 'Brandvold']);
  });

  test('a field that the page empties is filled once more, and then reported', async () => {
    const empties = (times) =>
      `data-left=${times} onchange="if (this.dataset.left-- > 0) Promise.resolve(fetch('/check')).then(() => (this.value = ''))"`;
    await rig.open(input('email', 'Email', empties(1)) + input('city', 'City', empties(9)));
    const { status, steps } = await rig.fill();
    expect(await rig.values()).toEqual({ email: HOME.email, city: '' });
    expect({ status, calls: steps[0].calls }).toMatchObject({
      status: 'failed',
      calls: [{ ok: true }, { ok: false, result: expect.stringContaining('twice') }],
    });
  });

  test('a value that does not fit is reported, and no part of it stays', async () => {
    await rig.open(
      input('last', 'Last name', 'maxlength=4') +
        list('country', 'Country', ['Peru', 'Chile']) +
        input('first', 'First name'),
    );
    const { status, results } = await rig.fill();
    expect(await rig.values()).toEqual({ last: '', country: 'Peru', first: 'Odalys' });
    expect([status, results.filter((result) => result !== 'Done.').length]).toEqual(['failed', 2]);
  });

  test('a value that the profile lacks is named, and its token never reaches the page', async () => {
    await rig.open(input('born', 'Date of birth', 'required') + NAME);
    expect((await rig.fill({ profile: 'Work' })).results).toContain(
      'The vault has no {{birthDate}}. Add it on the options page.',
    );
    expect((await rig.run('Go', [[type('Date of birth', '{{birthDate}}')]], { profile: 'Work' })).results[0]).toContain(
      'no {{birthDate}}',
    );
    expect((await rig.values()).born).toBe('');
  });

  test('card frames share one sheet that names their site, and a foreign frame gets nothing else', async () => {
    const frame = (label) =>
      `<iframe src="${rig.site.page(input('f', label, `oninput="fetch('/got?' + this.value)"`), { origin: rig.site.foreign })}"></iframe>`;
    await rig.open(NAME + ['Card number', 'Expiry date', 'CVC', 'Email'].map(frame).join(''));
    const got = rig.site.requests.length;
    const { questions } = await rig.fill();
    expect(
      questions.map(({ rows }) =>
        rows.slice(2).map(({ site, value, ticked, lasting }) => [site.frame, value, ticked, lasting]),
      ),
    ).toEqual([
      [
        [rig.site.foreign, '•••• 1881', true, false],
        [rig.site.foreign, '2031-04', true, false],
        [rig.site.foreign, '••••••', true, false],
        [rig.site.foreign, HOME.email, false, true],
      ],
    ]);
    const sent = rig.site.requests.slice(got).flatMap(({ url }) => /^\/got\?(.*)/.exec(url)?.[1] ?? []);
    expect(sent.sort()).toEqual(['04/31', CARD.number, '737']);
  });

  test('an approved site is not asked again, and a row that was unticked is not given', async () => {
    await rig.open(NAME + input('tel', 'Phone'));
    await rig.fill({ allow: () => [0, 1] });
    expect((await rig.values()).tel).toBe('');
    await rig.open(NAME);
    expect((await rig.fill()).questions).toEqual([]);
    expect(await rig.values()).toEqual({ first: 'Odalys', last: 'Brandvold' });
  });

  test('it never submits, even where the page tries to', async () => {
    await rig.open(
      `<form method=post action=/sent onchange="this.requestSubmit()">${NAME}<button>Send</button></form>`,
    );
    expect((await rig.fill()).status).toBe('done');
    expect(rig.site.requests.some(({ url }) => url === '/sent')).toBe(false);
  });

  test('the agent fills shipping from one profile and billing from another, and sees neither', async () => {
    await rig.open(`<form><h2>Delivery address</h2>${address('s')}<h2>Invoice address</h2>${address('b')}</form>`);
    const fill = (section, profile) => ({ action: 'fill', section, profile });
    const { results } = await rig.run('Shipping from Personal, billing from Work', [
      [fill('shipping', 'personal'), fill('billing', 'work')],
      [fill()],
    ]);
    expect(await rig.values()).toMatchObject({ s2: HOME.city, s3: HOME.postcode, b1: WORK.street, b2: WORK.city });
    expect(results).toEqual([
      'Filled 4 fields.',
      'Filled 4 fields.',
      expect.stringContaining('8 fields already filled'),
    ]);
    expect(rig.model.chats[0].messages[1].content).toContain('Sections to fill: "shipping", "billing"');
    expect(rig.model.received.join()).not.toMatch(/Larkspur|Westerville|Fasanen|Potsdam/);
  });

  test('the popup shows what will go where, fills, and undoes all but what the user has changed', async () => {
    await rig.open(NAME + input('email', 'Email') + list('country', 'Country', ['Peru', 'United States']));
    await rig.ui.popup();
    await rig.ui.press('Fill this form');
    await rig.ui.shows(`Email\n${HOME.email}`);
    await rig.ui.press('Allow');
    await rig.ui.shows('Filled 4 fields.');
    await rig.inPage('document.querySelector("[name=last]").value = "Other"');
    await rig.ui.press('Undo');
    await rig.ui.shows('Put back 3 fields.');
    expect(await rig.values()).toEqual({ first: '', last: 'Other', email: '', country: 'Peru' });
  });
});
