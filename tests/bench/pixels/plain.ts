import { personal, type Content } from './content.ts';
import { rows, tabs } from './parts.ts';

const font = (c: Content) =>
  `font:${c.int(13, 19)}px/1.4 '${c.pick('DejaVu Sans', 'DejaVu Serif', 'Liberation Sans', 'Liberation Serif', 'DejaVu Sans Mono')}'`;
const page = (c: Content, html: string) => `<div style="${font(c)}">${html}</div>`;
const shouted = (html: string) => `<span style="text-transform:uppercase">${html}</span>`;
const initialled = (c: Content) => `${personal('name', `${c.pick(...'ABDEJKMRST')}.`)} ${c.lastName()}`;
const digits = (c: Content, count: number) => c.times(count, () => `${c.int(0, 9)}`);
const phone = (c: Content) =>
  personal(
    'phone',
    c.pick('###.###.####', '07### ######', '(0#) #### ####', '+49 30 #######').replace(/#/g, () => digits(c, 1)),
  );
const notice = (c: Content) =>
  c.pick(
    'Scheduled maintenance starts at midnight and lasts about an hour.',
    'Never share a code with anyone, not even our staff.',
    'The revised agenda covers hiring, travel and the spring roadmap.',
    'Overdraft charges apply from the first day of next month.',
    'Two parcels are waiting at the front desk.',
  );

const mail = (c: Content) =>
  page(
    c,
    `${tabs('Get Messages', 'Write', 'Address Book', 'Tag', 'Quick Filter')}
    <table class="grid" style="width:100%">${rows(['Subject', 'Correspondents', 'Date'], ...Array.from({ length: 5 }, () => [c.pick('Minutes', 'Password Reset', `Introducing ${c.name()}`, 'Travel Expenses'), c.pick(c.name, c.email)(), c.date()]))}</table>
    <div class="column pane"><table>${rows(['From', `"${c.lastName()}, ${c.firstName()}" &lt;${c.email()}&gt;`], ['Reply to', c.email()])}</table>
    <div>Morning ${c.firstName()} - ${notice(c)} Our new starter is ${c.name()} (DOB ${c.birthdate()}, cell ${phone(c)}). Post the badge to:</div>
    <div style="margin-left:30px">${c.street()}<br>${c.town()}</div><div>-- <br>${initialled(c)}<br>Human Resources</div></div>`,
  );

const bank = (c: Content) =>
  page(
    c,
    `<div style="padding:16px;background:#12305a;color:#fff"><b>Monthly Statement</b><span style="float:right">Customer: ${c.name()}</span></div>
    <div class="column pane"><div class="row top" style="gap:70px"><div>${shouted(`${c.name()}<br>${c.street()}<br>${c.town()}`)}</div>
    <div>Sort code ${personal('account', `${digits(c, 2)}-${digits(c, 2)}-${digits(c, 2)}`)}<br>Acct # ${c.account()}<br>${c.iban()}<br>Card ${c.card()}</div></div>
    <table class="ruled">${rows(
      ['Posted', 'Details', 'Out', 'Balance'],
      ...Array.from({ length: 8 }, () => [
        c.date(),
        c.pick(
          `Zelle payment to ${c.name()}`,
          `FASTER PAYMENT ${shouted(initialled(c))}`,
          `${c.name()} - rent share`,
          'ATM Withdrawal',
          'Direct Debit Water',
          'Service fee',
        ),
        c.amount(),
        c.amount(),
      ]),
    )}</table><div class="dim">${notice(c)}</div></div>`,
  );

function chat(c: Content): string {
  const reply = () =>
    c.pick(
      () => `This is ${c.name()}, I am locked out`,
      () => `sure, ${phone(c)}`,
      () => `${c.email()} is the one I signed up with`,
      () => `It should go to ${c.street()} in ${c.town()}`,
      () => `Thanks ${c.firstName()}! One moment.`,
      () => `the card is ${c.card()}`,
      () => `I can see a login from ${c.ip()}`,
      () => notice(c),
    )();
  const turn = () =>
    `<div><span class="dim">[${c.int(10, 23)}:${c.int(10, 59)}]</span> <b style="color:var(--link)">${c.pick(c.firstName, c.name)()}:</b> ${reply()}</div>`;
  return page(
    c,
    `${tabs('Open Chats', 'Waiting', 'Resolved')}<div class="row top"><div class="column pane">${c.times(11, turn)}</div>
    <div class="column pane card" style="flex:0 0 330px"><b>Visitor</b>${c.name()}<span>${c.email()}</span>${phone(c)}<b>Notes</b>${notice(c)}</div></div>`,
  );
}

const letter = (c: Content) =>
  `<div class="column scan" style="${font(c)};width:800px;margin:8px auto;padding:30px 50px;background:#f6f3ea;color:#222;rotate:${c.int(-20, 20) / 10}deg">
  <b>TENANCY RENEWAL</b><div>${shouted(`${c.name()}<br>${c.street()}<br>${c.town()}`)}</div><div>To whom it may concern:</div>
  <div>I, ${c.name()}, residing at ${c.street()}, ${c.town()}, confirm that ${c.name()} (SSN ${c.ssn()}) has lived with me since ${c.date()}. ${notice(c)}</div>
  <div>Daytime tel. ${phone(c)} &nbsp; E-mail ${c.email()}</div><div>Signed: <span style="font:26px Caveat;color:#125">${c.name()}</span></div><div>Witness: ${initialled(c)}</div></div>`;

const idCard = (c: Content) =>
  `<div class="${c.pick('scan', '')}" style="${font(c)};width:640px;margin:110px auto;padding:24px;border:2px solid #789;border-radius:20px;color:#102030;rotate:${c.int(-2, 2)}deg;background:linear-gradient(#fdf6dc,#cfe6f5)">
  <h2 style="color:#a22">${c.pick('HEALTH INSURANCE CARD', 'STATE IDENTIFICATION')}</h2><div class="row top" style="margin-top:14px"><span data-picture>${c.photo(130, 160)}</span>
  <div><b style="font-size:1.3em">${shouted(`${c.lastName()}, ${c.firstName()}`)}</b><br>${shouted(`${c.street()}<br>${c.town()}`)}<br>No. ${c.documentNumber()}<br>Born ${c.birthdate()}<br>Issued ${c.date()}</div></div>
  <div class="row">Emergency: ${c.name()} ${phone(c)}</div>${c.code('pdf417', 320, 50)}</div>`;

function canvasApp(c: Content): string {
  const pin = (i: number) =>
    `<div style="position:absolute;left:${(i % 3) * 410 + c.int(10, 70)}px;top:${Math.floor(i / 3) * 170 + c.int(20, 80)}px;padding:6px 10px;background:var(--page);border:1px solid var(--dim)">${c.pick(
      () => `${c.name()}<br>${c.street()}`,
      () => `Driver ${c.firstName()} ${phone(c)}`,
      () => `Assigned to ${initialled(c)}`,
      () => c.email(),
      () => c.pick('Depot', 'Road Closed', 'Fuel Stop', 'Loading Bay'),
    )()}</div>`;
  const road = () =>
    `<path d="M0 ${c.int(0, 700)}Q${c.int(0, 1280)} ${c.int(0, 700)} 1280 ${c.int(0, 700)}" stroke="${c.hue()}"/>`;
  return page(
    c,
    `${tabs('Routes', 'Layers', 'Measure', 'Share')}<div style="position:relative"><svg width="1280" height="720" fill="none" stroke-width="3">${c.times(5, road)}</svg>${c.times(12, pin)}</div>`,
  );
}

/** The same kinds of page as desktop programs and plain documents show them, in system fonts. */
export const PLAIN_SCREENSHOTS = { mail, bank, chat, letter, 'ID card': idCard, 'canvas application': canvasApp };
