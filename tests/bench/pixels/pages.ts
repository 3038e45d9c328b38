import type { Content } from './content.ts';

const field = (label: string, value: string) => `<div><div class="dim small">${label}</div><div>${value}</div></div>`;
const pair = (label: string, value: string) => `<tr><td class="dim">${label}</td><td>${value}</td></tr>`;
const buttons = (...labels: string[]) =>
  `<div class="row">${labels.map((label, i) => `<span class="button ${i ? '' : 'main'}">${label}</span>`).join('')}</div>`;
const header = (c: Content, title: string) =>
  `<div class="row bar">${c.icon()}<b style="font-size:1.4em">${title}</b><span class="button dim" style="flex:1">Search</span>${c.icon()}${c.icon()}<span>${c.pick(c.name, c.email)()}</span></div>`;
const menu = (c: Content, ...items: string[]) =>
  `<div class="column side">${items.map((item) => `<div class="row">${c.icon()}${item}</div>`).join('')}</div>`;

/** Something that OCR is not expected to read, on about half of the pages. */
function hardCase(c: Content): string {
  const value = c.pick(c.name, c.email, c.phone, c.card)();
  const cases = [
    () => c.code('qrcode', c.int(64, 130)),
    () => c.code(c.pick('datamatrix', 'azteccode'), c.int(60, 100)),
    () => c.code('code128', c.int(160, 260), c.int(30, 60)),
    () => `<div style="font-size:${c.int(6, 8)}px">${value}</div>`,
    () =>
      `<div style="height:150px;width:170px;display:grid;place-content:center;white-space:nowrap"><div style="rotate:${c.pick(90, -90, 180, c.int(15, 75), -c.int(15, 75))}deg">${value}</div></div>`,
    () => `<div style="opacity:0.${c.int(16, 30)}">${value}</div>`,
    () => `<div style="font:${c.int(18, 28)}px ${c.pick('Caveat', "'Homemade Apple'")}">${value}</div>`,
    () => `<div style="font-family:Inter,'Noto Sans Arabic','ZCOOL XiaoWei'">${c.foreignName()}</div>`,
    () =>
      `<div style="position:relative">${c.photo(300, 90)}<b style="position:absolute;left:12px;top:34px;color:#fff;font-size:18px;text-shadow:0 1px 3px #000">${value}</b></div>`,
  ];
  return c.chance(0.55) ? `<div>${c.pick(...cases)()}</div>` : '';
}

function chart(c: Content): string {
  const months = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug'];
  const heights = months.map(() => c.int(15, 100));
  const shapes = c.chance(0.5)
    ? heights
        .map(
          (height, i) =>
            `<rect x="${50 + i * 42}" y="${110 - height}" width="26" height="${height}" fill="var(--accent)"/>`,
        )
        .join('')
    : `<polyline fill="none" stroke="var(--accent)" stroke-width="2" points="${heights.map((height, i) => `${63 + i * 42},${110 - height}`).join(' ')}"/>`;
  return `<svg width="400" height="132" font-size="11" fill="currentColor">
    ${c.times(3, (i) => `<path d="M42 ${110 - i * 48}H400" stroke="var(--line)"/><text y="${114 - i * 48}">$${i * 500}</text>`)}
    <g data-picture>${shapes}</g>${months.map((month, i) => `<text x="${53 + i * 42}" y="127">${month}</text>`).join('')}</svg>`;
}

const mail = (
  c: Content,
) => `${header(c, 'Mail')}<div class="row top">${menu(c, 'Inbox', 'Starred', 'Sent', 'Drafts', 'Archive', 'Trash')}
  <div style="width:310px;flex:none">${c.times(7, () => `<div class="item"><div class="row"><b style="flex:1">${c.name()}</b><span class="dim small">${c.int(1, 12)}:${c.int(10, 59)} PM</span></div><div class="dim">${c.prose(1)}</div></div>`)}</div>
  <div class="column pane"><h2>${c.pick('Your order has shipped', 'Notes from the planning meeting', 'Invoice and next steps')}</h2>
    <div>From: <b>${c.name()}</b> <span class="dim">&lt;${c.email()}&gt;</span><br>To: <a>${c.email()}</a></div>
    <div>${c.pick('Hi', 'Dear', 'Hello')} ${c.firstName()},</div>
    <div>${c.prose(2)} You can call me on ${c.phone()} or send the parcel to ${c.street()}, ${c.town()}. ${c.prose(2)}</div>
    <div>Best regards,<br>${c.name()}</div>${hardCase(c)}${buttons('Reply', 'Forward')}</div></div>`;

const bank = (
  c: Content,
) => `${header(c, 'Online Banking')}<div class="row top">${menu(c, 'Overview', 'Accounts', 'Payments', 'Cards', 'Statements', 'Settings')}
  <div class="column pane"><h1 style="font-size:${c.int(22, 44)}px">Welcome back, ${c.firstName()}</h1>
    <div class="row top"><table class="card">${pair('Account holder', c.name())}${pair('Account number', c.account())}${pair('IBAN', c.iban())}${pair('Phone', c.phone())}${pair('Balance', c.amount())}</table>
      <div class="column" style="background:linear-gradient(120deg,${c.hue()},#223);color:#fff;border-radius:12px;padding:20px;white-space:nowrap">Debit card<span style="font:20px 'Liberation Mono'">${c.card()}</span><span style="text-transform:uppercase">${c.name()}</span></div></div>
    <div class="row top"><table class="ruled"><tr><th>Date</th><th>Description</th><th>Amount</th></tr>
      ${c.times(6, () => `<tr><td>${c.date()}</td><td>${c.chance(0.35) ? `Transfer to ${c.name()}` : c.pick('Grocery store', 'Electricity bill', 'Monthly salary', 'Coffee shop', 'Rent')}</td><td>${c.amount()}</td></tr>`)}</table>
      <div class="column">${chart(c)}${hardCase(c)}</div></div></div></div>`;

function chat(c: Content): string {
  const messages = [
    () => `My new number is ${c.phone()}`,
    () => `Can you send it to ${c.email()} please?`,
    () => `We are at ${c.street()}, just ring the bell`,
    () => `I spoke to ${c.name()} about it yesterday`,
    () => `Use my card ${c.card()} for the tickets`,
    () => c.prose(1),
    () => c.prose(2),
    () => c.prose(1),
  ];
  const bubble = (i: number) =>
    `<div style="max-width:380px;padding:8px 12px;border-radius:14px;${i % 2 ? 'align-self:end;background:var(--accent);color:#fff' : 'align-self:start;background:var(--panel)'}">${c.pick(...messages)()}</div>`;
  return `${header(c, 'Messages')}<div class="row top"><div style="width:340px;flex:none">
    ${c.times(7, () => `<div class="item row"><span data-picture style="border-radius:50%;overflow:hidden;display:flex;flex:none">${c.photo(40, 40)}</span><div><b>${c.name()}</b><div class="dim small">${c.prose(1)}</div></div></div>`)}</div>
    <div class="column pane"><h2>${c.name()}</h2>${c.times(7, bubble)}${hardCase(c)}<span class="button dim">Type a message</span></div></div>`;
}

const letter = (
  c: Content,
) => `<div class="column scan" style="width:700px;margin:16px auto;padding:36px 56px;background:${c.pick('#fff', '#f3efe4', '#e6e6e2')};color:#2a2a2a;rotate:${c.int(-25, 25) / 10}deg;font-family:${c.pick("'Liberation Serif'", 'Lora', "'Liberation Mono'", 'inherit')}">
  <h2>${c.pick('Regional Water Services', 'Office of Revenue', 'General Insurance Company')}</h2>
  <div class="row top"><div style="flex:1">${c.name()}<br>${c.street()}<br>${c.town()}</div>${hardCase(c)}</div><div>${c.date()}</div>
  <div>Account number: ${c.account()}<br>Date of birth: ${c.birthdate()}</div><div>Dear ${c.pick('Mr', 'Ms', 'Dr.')} ${c.lastName()},</div>
  <div>${c.prose(3)} Our records give your social security number as ${c.ssn()} and your telephone number as ${c.phone()}. ${c.prose(3)}</div>
  <div>Yours sincerely,<div style="font:22px 'Homemade Apple';color:#237">${c.name()}</div>${c.name()}<br>Customer Services</div></div>`;

const idCard = (
  c: Content,
) => `${header(c, 'Verify your identity')}<div class="column pane" style="align-items:center"><div>Check that every detail is sharp before you continue.</div>
  <div class="column scan" style="width:600px;margin:24px;padding:20px;border-radius:18px;color:#1b1b25;--dim:#456;rotate:${c.pick(0, c.int(-6, 6))}deg;font-size:${c.int(15, 19)}px;background:repeating-radial-gradient(circle at 70% 120%,#0000 0 5px,#4682b4${c.int(15, 45)} 6px,#0000 7px),linear-gradient(100deg,#dfeaf5,#f5e6dc)">
    <h2>${c.pick('NATIONAL IDENTITY CARD', 'DRIVER LICENSE', 'RESIDENCE PERMIT')}</h2>
    <div class="row top"><span data-picture>${c.photo(130, 165)}</span><div style="display:grid;grid-template-columns:auto auto;gap:8px 36px;text-transform:${c.pick('uppercase', 'none')}">
      ${field('Surname', c.lastName())}${field('Given names', c.firstName())}${field('Date of birth', c.birthdate())}${field('Document number', c.documentNumber())}
      ${field('Address', `${c.street()}<br>${c.town()}`)}${field('Expires', c.date())}</div></div>
    ${c.chance(0.5) ? `<div style="font:22px 'DejaVu Sans Mono'">${c.machineReadable()}</div>` : c.code('pdf417', 300, 56)}</div>
  <div class="row">${buttons('Continue', 'Take another photo')}${hardCase(c)}</div></div>`;

function canvasApp(c: Content): string {
  const sheet =
    () => `<table class="grid"><tr><th></th><th>Customer</th><th>Email</th><th>Phone</th><th>Last IP</th><th>Status</th><th>Total</th></tr>
    ${c.times(8, (i) => `<tr><th>${i + 1}</th><td>${c.name()}</td><td>${c.email()}</td><td>${c.phone()}</td><td>${c.ip()}</td><td>${c.pick('Paid', 'Overdue', 'In review')}</td><td>${c.amount()}</td></tr>`)}</table>`;
  const board =
    () => `<div class="row top" style="flex-wrap:wrap;gap:28px;padding:20px;background:radial-gradient(var(--line) 1px,#0000 1.5px) 0 0/20px 20px">
    ${c.times(
      8,
      () =>
        `<div style="width:215px;padding:14px;color:#222;overflow-wrap:anywhere;background:${c.pick('#fff3a3', '#c8f0d0', '#ffd0dc', '#cfe3ff')};rotate:${c.int(-4, 4)}deg">${c.pick(
          () => c.prose(1),
          () => `Ask ${c.name()} about the budget`,
          () => `Owner: ${c.name()}<br>${c.phone()}`,
          () => `Send the draft to<br>${c.email()}`,
        )()}</div>`,
    )}</div>`;
  return `${header(c, 'Workspace')}<div class="row bar">${['File', 'Edit', 'View', 'Insert', 'Format', 'Help'].map((item) => `<span>${item}</span>`).join('')}${c.times(8, c.icon)}</div>
    <div class="column pane">${c.pick(sheet, board)()}<div class="row top">${chart(c)}${hardCase(c)}</div></div>`;
}

/** Pages that are read whole, as if the DOM could describe none of them. */
export const SCREENSHOTS = { mail, bank, chat, letter, 'ID card': idCard, 'canvas application': canvasApp };

const picture = (html: string) => `<span style="display:inline-flex;position:relative">${html}</span>`;
const logo = (c: Content) =>
  picture(
    `<svg width="150" height="32"><circle cx="16" cy="16" r="13" fill="${c.hue()}"/><text x="38" y="24" font-size="22" font-weight="700" fill="currentColor">${c.pick('Northwind', 'Daybreak', 'Fieldnotes')}</text></svg>`,
  );

const article = (
  c: Content,
) => `<div class="row bar">${logo(c)}${c.times(5, () => picture(c.icon()))}</div><div class="row top">
  <div class="column side">${['News', 'Guides', 'Reviews', 'Events', 'About', 'Help'].map((item) => `<div class="row">${picture(c.icon())}${item}</div>`).join('')}</div>
  <div class="column pane"><h1>${c.product()}</h1>${c.times(c.int(5, 7), () => `<div>${c.prose(c.int(4, 7))}</div>`)}</div>
  <div class="column" style="padding:20px">${c.times(c.int(1, 2), () => `${picture(c.photo(320, 220))}<div class="dim small">${c.prose(1)}</div>`)}</div></div>`;

const gallery = (
  c: Content,
) => `<div class="row bar">${logo(c)}${c.times(5, () => picture(c.icon()))}</div><div class="row top" style="flex-wrap:wrap;padding:16px">
  ${c.times(15, () => `<div style="width:232px">${picture(c.photo(232, 170) + (c.chance(0.3) ? `<b style="position:absolute;left:8px;top:8px;padding:4px 8px;background:#c22;color:#fff">Save ${c.int(10, 60)}% today</b>` : ''))}<div>${c.product()}</div><b>${c.amount()}</b></div>`)}</div>`;

/** Pages whose text is in the DOM, so that only their pictures are read. */
export const WEB_PAGES = { ordinary: article, 'full of images': gallery };
