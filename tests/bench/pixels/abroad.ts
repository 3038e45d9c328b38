import { base, de, en, en_AU, en_CA, en_IN, es, Faker, fr, it, nl } from '@faker-js/faker';
import { personal, type Content } from './content.ts';
import { rows, tabs } from './parts.ts';

/** People, addresses and numbers of one country, which the seed chooses. */
function peopleOf(c: Content) {
  const locale = c.pick(de, fr, es, it, nl, en_AU, en_CA, en_IN, en);
  const { person, location, phone, helpers } = new Faker({ locale: [locale, en, base], seed: c.int(0, 1e9) });
  return {
    given: () => personal('name', person.firstName()),
    family: () => personal('name', person.lastName()),
    name: () => personal('name', `${person.firstName()} ${person.lastName()}`),
    street: () => personal('address', location.streetAddress()),
    town: () => personal('address', `${location.zipCode()} ${location.city()}`),
    phone: () => personal('phone', phone.number({ style: c.pick('human', 'national', 'international') })),
    number: (pattern: string) => personal('id', helpers.replaceSymbols(pattern)),
    born: () =>
      personal('birthdate', [c.int(10, 28), `0${c.int(1, 9)}`, c.int(1950, 2006)].join(c.pick('.', '/', '-', ' '))),
  };
}

const remark = (c: Content) =>
  c.pick(
    'Boarding closes twenty minutes before departure.',
    'Bring a photo of the damage and the original receipt.',
    'Interest is calculated daily and charged monthly.',
    'Nobody has reviewed the second draft yet.',
    'Parking is behind the building, past the bakery.',
    'Great work on the launch, everyone!',
    'Appointments can be changed up to a day ahead.',
  );
const small = (html: string) => `<div class="dim small">${html}</div>`;
const avatar = (c: Content) =>
  `<span style="width:36px;height:36px;flex:none;border-radius:50%;background:${c.hue()}"></span>`;

function mail(c: Content): string {
  const p = peopleOf(c);
  const subject = () => c.pick('Contract Renewal', 'Your Booking Is Confirmed', 'Fwd: Holiday plans', 'Security alert');
  const chip = (html: string) => `<span class="card" style="padding:3px 10px;border-radius:12px">${html}</span>`;
  return `<div style="padding:10px 18px;background:var(--accent);color:#fff">New message · Delete · Archive · Report · Move to</div>
    <div class="row top"><div style="width:380px;flex:none">${c.times(8, () => `<div class="item row">${avatar(c)}<div>${c.chance(0.8) ? p.name() : c.email()}<br><a style="text-decoration:none">${subject()}</a>${small(remark(c))}</div></div>`)}</div>
    <div class="column pane"><div class="row">To ${chip(p.name())}${chip(c.email())}${chip(p.name())}</div><h2>${subject()}</h2>
    <div>Good afternoon ${p.given()},</div><div>${remark(c)} My colleague ${p.name()} will meet you, and the keys are with ${p.given()}. ${remark(c)}</div>
    <div>${p.name()}<br><i>Account Director</i><br>${p.street()} · ${p.town()}<br>M: ${p.phone()} · E: <a>${c.email()}</a></div>
    <div class="dim" style="border-left:3px solid var(--line);padding-left:12px">On ${c.date()}, ${p.name()} &lt;${c.email()}&gt; wrote:<br>${remark(c)}</div></div></div>`;
}

function bank(c: Content): string {
  const p = peopleOf(c);
  const input = (label: string, value: string) =>
    `<div>${small(label)}<div style="border:1px solid var(--dim);border-radius:4px;padding:7px 10px">${value}</div></div>`;
  const entry = () => [c.date(), p.name(), `<code>${c.iban()}</code>`, `-${c.amount()}`];
  return `${tabs('Dashboard', 'Send Money', 'Direct Debits', 'Savings Goals', p.name())}<div class="row top pane" style="gap:30px">
    <div class="column" style="width:340px;flex:none"><h2>Review Transfer</h2>${input('Beneficiary', p.name())}${input('IBAN', c.iban())}
    ${input('Street and number', p.street())}${input('Postcode and town', p.town())}${input('Mobile', p.phone())}${input('Amount', c.amount())}${small(remark(c))}</div>
    <div class="column"><h2>Recent Activity</h2><table class="ruled">${rows(...Array.from({ length: 7 }, entry))}</table>
    <div style="width:290px;padding:22px;border-radius:14px;color:#fff;background:linear-gradient(45deg,#111,${c.hue()})">Platinum
    <div style="margin:24px 0 12px;font-size:21px;letter-spacing:1px">${c.card()}</div>${p.name()}</div></div></div>`;
}

function chat(c: Content): string {
  const p = peopleOf(c);
  const message = () =>
    c.pick(
      () => `Have you heard from ${p.given()}?`,
      () => `${p.given()} and ${p.given()} are running late`,
      () => `Address is ${p.street()}, ${p.town()}`,
      () => `Try ${p.phone()}, that one always works`,
      () => `Pay me back here: ${c.iban()}`,
      () => `<a style="color:inherit">${c.email()}</a>`,
      () => `My passport is ${p.number('??#######')} if the hotel asks`,
      () => remark(c),
    )();
  const bubble = () =>
    `<div class="card" style="align-self:${c.pick('start', 'end')};max-width:330px;padding:6px 10px;border-radius:8px">
    <b class="small" style="color:var(--link)">${c.pick(p.name, p.name, p.phone)()}</b><br>${message()} <span class="dim small">${c.int(10, 23)}:${c.int(10, 59)}</span></div>`;
  return `<div style="width:${c.int(420, 760)}px;margin:auto"><div class="row bar">${avatar(c)}<div><b>Weekend Trip</b>${small(`${p.given()}, ${p.given()}, ${p.given()}, You`)}</div></div>
    <div class="column pane" style="gap:6px">${c.times(8, bubble)}${small(`${p.given()} is typing…`)}</div></div>`;
}

function letter(c: Content): string {
  const p = peopleOf(c);
  const details = rows(
    ['Patient', p.name()],
    ['Born', p.born()],
    ['Policy no.', p.number('??-####-####')],
    ['Telephone', p.phone()],
  );
  return `<div class="column scan" style="width:620px;margin:12px auto;padding:34px 60px;background:${c.pick('#fff', '#f1ead8')};color:#333;rotate:${c.int(-15, 15) / 10}deg;font-family:${c.pick("'Liberation Serif'", "'DejaVu Sans Mono'", 'Lora', 'Roboto')}">
    <h2 style="border-bottom:2px solid">Notice of Appointment</h2><div style="text-align:right">${p.name()}<br>${p.street()}<br>${p.town()}<br>${c.email()}</div>
    <table style="color:inherit">${details}</table><div>Dear ${c.pick('Mrs', 'Mr', 'Miss')} ${p.family()}</div>
    <div style="text-align:justify">${remark(c)} You will be seen by Dr ${p.name()} on ${c.date()}. ${remark(c)} The fee is taken from card ${c.card()} on the day. <i>If you cannot come, call ${p.given()} on ${p.phone()}.</i></div>
    <div>Yours faithfully<br><br>${p.name()}, Practice Secretary</div></div>`;
}

function idCard(c: Content): string {
  const p = peopleOf(c);
  const field = (label: string, value: string) =>
    `<div><div style="font-size:11px;color:#357">${label}</div><b>${value}</b></div>`;
  const passport = () =>
    field('Surname / Nom', p.family()) +
    field('Given names / Prénoms', p.given()) +
    field('Date of birth / Date de naissance', p.born()) +
    field('Passport No.', p.number('?#?######')) +
    field('Date of expiry', c.date());
  const badge = () =>
    `<h1>${p.name()}</h1>Visiting Researcher${field('Staff number', p.number('#######'))}${field('Home', `${p.street()}<br>${p.town()}`)}`;
  return `<div style="height:800px;display:grid;place-content:center;background:${c.pick('#6b5b4a', '#333', 'none')}">
    <div class="${c.pick('scan', '')}" style="width:${c.int(560, 760)}px;padding:22px;border-radius:14px;color:#111;font-size:${c.int(15, 22)}px;rotate:${c.int(-5, 5)}deg;background:repeating-linear-gradient(${c.int(20, 160)}deg,#e8eef4 0 4px,#dbe4ee 5px 6px)">
    <div class="row top" style="gap:28px"><div class="column" style="flex:1;gap:7px;text-transform:${c.pick('uppercase', 'none')}">${c.pick(passport, badge)()}</div>
    <div class="column"><span data-picture>${c.photo(130, 160)}</span>${c.code('qrcode', 90)}</div></div>
    <div style="margin-top:14px;font:20px 'Liberation Mono'">${c.machineReadable()}</div></div></div>`;
}

function canvasApp(c: Content): string {
  const p = peopleOf(c);
  const event = () =>
    `<div style="margin-top:${c.int(4, 50)}px;padding:6px;border-radius:4px;color:#fff;background:${c.hue()}">${c.pick(
      () => `Interview with ${p.name()}`,
      () => `Call ${p.given()}<br>${p.phone()}`,
      () => `Site visit<br>${p.street()}`,
      () => c.pick('Team Lunch', 'Sprint Planning', 'Focus time', 'Dentist'),
    )()}</div>`;
  const day = (name: string) =>
    `<div style="flex:1;padding:6px;border-left:1px solid var(--line)"><b>${name}</b>${c.times(3, event)}</div>`;
  const guest = () => [p.given(), p.family(), c.email(), p.born(), c.pick('Going', 'Maybe', 'Declined')];
  return `${tabs('Today', 'Week', 'Month', 'Print')}<div class="row top">${['Mon', 'Tue', 'Wed', 'Thu', 'Fri'].map(day).join('')}</div>
    <div class="pane"><table class="grid">${rows(['First', 'Last', 'Contact', 'Birthday', 'Reply'], ...Array.from({ length: 6 }, guest))}</table></div>`;
}

/** The same kinds of page again, in English, with the people and addresses of nine countries. */
export const SCREENSHOTS_ABROAD = { mail, bank, chat, letter, 'ID card': idCard, 'canvas application': canvasApp };
