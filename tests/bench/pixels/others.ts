import { personal, type Content } from './content.ts';
import { rows, tabs } from './parts.ts';

/** Given and family names from beyond the English-speaking world, and some that are ordinary words. */
const GIVEN = `Priya Oluwaseun Mateo Yuki Fatima Siobhan Wei Anders Ngozi Dmitri Zoë Rahul Ines Kwame Mei Tomasz Leila
  José Aoife Hamid Grace Will Rose Mark Hope Thandiwe Minh Soren Chiara Noor`.split(/\s+/);
const FAMILY = `Raghunathan Adeyemi García Tanaka Al-Sayed O'Connor Zhang Lindqvist Okafor Volkov Müller Patel Ferreira
  Mensah Nguyen Kowalczyk Haddad Park Brown Young Stone Bell Cook Wood Dlamini Whitfield-Jones Castellanos`.split(
  /\s+/,
);

const given = (c: Content) => (c.chance(0.5) ? c.firstName() : personal('name', c.pick(...GIVEN)));
const family = (c: Content) => (c.chance(0.5) ? c.lastName() : personal('name', c.pick(...FAMILY)));
const name = (c: Content) => `${given(c)} ${family(c)}`;

function mail(c: Content): string {
  const subject = () =>
    c.pick('Lunch on Friday?', 'Re: Budget review', 'Weekly Summary', 'Photos from the trip', 'Project Update');
  const row = () => [name(c), `<b>${subject()}</b> <span class="dim">- ${c.prose(1)}</span>`, c.date()];
  return `${tabs('Compose', 'Primary', 'Social', 'Promotions', `Signed in as ${c.email()}`)}
    <table class="ruled" style="width:100%">${rows(...Array.from({ length: 6 }, row))}</table>
    <div class="column pane" style="width:${c.int(420, 900)}px"><h2>${subject()}</h2>
    <div class="dim">${name(c)} (${c.email()})<br>to ${given(c)}, ${given(c)}<br>Cc: ${name(c)}; ${name(c)}</div>
    <div>${given(c)},</div><div>${c.prose(1)} ${name(c)} has moved to ${c.street()}, ${c.town()} and asked me to pass on the
    details. Her mobile is ${c.phone()} and the refund goes to ${c.iban()}. ${c.prose(1)}</div>
    <div>Thanks,<br>${given(c)}</div><div class="dim small">${name(c)} | Office Manager | T ${c.phone()}</div></div>`;
}

function bank(c: Content): string {
  const entry = () =>
    c.pick(
      () => `Payment from ${name(c)}`,
      () => `<span style="text-transform:uppercase">Standing order ${name(c)}</span>`,
      () => c.pick('Card purchase', 'Interest paid', 'Cash withdrawal', 'Gym membership'),
    )();
  const tile = (label: string, value: string) =>
    `<div class="card" style="padding:12px"><div class="dim small">${label}</div><b>${value}</b></div>`;
  return `${tabs('<b>Harbour Savings</b>', 'Home', 'Transfers', 'Loans', `Good morning, ${given(c)}`, 'Log out')}
    <div class="column pane"><div class="row top"><div style="flex:1"><h2>${name(c)}</h2>${c.street()}<br>${c.town()}</div>
    ${tile('Checking', c.account())}${tile('Credit card', c.card())}${tile('Available', c.amount())}</div>
    <div class="row top"><table class="ruled">${rows(...Array.from({ length: 9 }, () => [c.date(), entry(), c.amount()]))}</table>
    <div class="column"><h2>Saved payees</h2>${c.times(4, () => `<div>${name(c)}<div class="dim small">${c.iban()}</div></div>`)}
    <div class="dim small">Last login from ${c.ip()}. Statements are sent to ${c.email()}.</div></div></div></div>`;
}

function chat(c: Content): string {
  const message = () =>
    c.pick(
      () => `hey ${given(c)}, are you coming tonight?`,
      () => `text me on ${c.phone()} when you land`,
      () => `new place is ${c.street()}, ${c.town()}`,
      () => `${name(c)} said she can drive`,
      () => `it's ${c.email()}`,
      () => `for the form: born ${c.birthdate()}, SSN ${c.ssn()}`,
      () => c.prose(1),
      () => c.prose(2),
    )();
  const post = () =>
    `<div class="row top"><span style="width:34px;height:34px;border-radius:6px;background:${c.hue()}"></span>
    <div><b>${c.chance(0.75) ? name(c) : given(c)}</b> <span class="dim small">${c.int(1, 12)}:${c.int(10, 59)}</span><br>${message()}</div></div>`;
  return `<div class="row top"><div class="column pane card" style="flex:0 0 200px;height:800px"><b>Channels</b>
    <span># general</span><span># random</span><span># planning</span><b>Direct messages</b>${c.times(6, () => `<span>● ${name(c)}</span>`)}</div>
    <div class="column pane"><h2># planning</h2>${c.times(10, post)}</div></div>`;
}

const letter = (
  c: Content,
) => `<div class="column scan" style="width:640px;margin:10px auto;padding:30px 60px;background:${c.pick('#fbf8f0', '#e9e4d6', '#f0f0f0')};color:${c.pick('#222', '#444')};rotate:${c.int(-20, 20) / 10}deg;font-family:${c.pick("'Liberation Serif'", "'DejaVu Serif'", "'Liberation Mono'", "'Liberation Sans'")}">
  <h2 style="text-align:center">${c.pick('Riverside Medical Practice', 'County Pension Fund')}</h2>
  <div style="text-align:right">${c.date()}</div><div>${c.pick('', 'Mrs ', 'Mr. ')}${name(c)}<br>${c.street()}<br>${c.town()}</div>
  <b>Re: ${name(c)}, born ${c.birthdate()}, member no. ${c.account()}</b><div>Dear ${c.pick(name, given)(c)},</div>
  <div>${c.prose(2)} The sum of ${c.amount()} will be paid into ${c.iban()} unless you write to ${c.email()} first. ${c.prose(2)}</div>
  <div>We have also told ${name(c)} of ${c.street()}, whom you named as next of kin. ${c.prose(1)} Ring ${c.phone()} with any questions.</div>
  <div>Kind regards,<br><br><br>${name(c)}<br>Claims Department</div></div>`;

function idCard(c: Content): string {
  const fields = c.pick(
    [
      ['Name', name(c)],
      ['DOB', c.birthdate()],
      ['ID No.', c.documentNumber()],
      ['Address', `${c.street()}, ${c.town()}`],
      ['Valid until', c.date()],
    ],
    [
      ['1.', family(c)],
      ['2.', given(c)],
      ['3.', c.birthdate()],
      ['4b.', c.date()],
      ['5.', c.documentNumber()],
      ['8.', `${c.street()}<br>${c.town()}`],
    ],
    [
      ['DL', c.documentNumber()],
      ['EXP', c.date()],
      ['LN', family(c)],
      ['FN', given(c)],
      ['', `${c.street()}<br>${c.town()}`],
      ['DOB', c.birthdate()],
    ],
  );
  const lines = fields.map(([label, value]) => [`<span class="small">${label}</span>`, `<b>${value}</b>`]);
  return `<div class="${c.pick('scan', '')}" style="width:720px;margin:90px auto;border-radius:16px;overflow:hidden;color:#123;rotate:${c.int(-3, 3)}deg;font-size:${c.int(14, 20)}px;background:linear-gradient(${c.int(0, 180)}deg,#e3f0e0,#f7dfe8)">
    <h2 style="padding:14px 20px;background:${c.hue()};color:#fff">${c.pick('Driving Licence', 'Student Card', 'Identity Card')}</h2>
    <div class="row top pane"><span data-picture>${c.photo(120, 150)}</span>
    <table style="color:inherit;white-space:normal;text-transform:${c.pick('uppercase', 'none')}">${rows(...lines)}</table></div>
    <div class="row pane"><span style="flex:1;font:26px Caveat">${name(c)}</span>Class B${c.code('code128', 200, 36)}</div></div>
    <div style="text-align:center">Make sure that all four corners of the card are in the picture, then press Upload.</div>`;
}

function canvasApp(c: Content): string {
  const node = () =>
    `<div style="width:250px;padding:10px;text-align:center;border:2px solid ${c.hue()};border-radius:8px"><b>${name(c)}</b>
    <div class="dim">${c.pick('Head of Sales', 'Designer', 'Support Lead', 'Engineer')}</div><div class="small">${c.pick(c.email, c.phone)()}</div></div>`;
  const stop = (i: number) => [`${i + 1}`, `${family(c)}, ${given(c)}`, c.street(), c.pick('Delivered', 'On the way')];
  const bar = () => [name(c), `<div style="height:14px;width:${c.int(30, 220)}px;background:var(--accent)"></div>`];
  return `${tabs('Select', 'Draw', 'Shapes', 'Text', 'Export', 'Zoom 100%', `Shared with ${name(c)}`)}
    <div class="row pane" style="flex-wrap:wrap;gap:30px">${c.times(c.int(4, 8), node)}</div>
    <div class="row top pane"><table class="grid">${rows(['Stop', 'Recipient', 'Where', 'State'], ...Array.from({ length: 6 }, (_, i) => stop(i)))}</table>
    <div><b>Tickets closed this week</b><table>${rows(...Array.from({ length: 5 }, bar))}</table></div></div>`;
}

/** The same kinds of page as `SCREENSHOTS`, with other layouts, wording and names, and fewer labels. */
export const OTHER_SCREENSHOTS = { mail, bank, chat, letter, 'ID card': idCard, 'canvas application': canvasApp };
