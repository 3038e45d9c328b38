import { URI } from 'otpauth';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { readLedger } from '../../native-host/src/store/ledger.ts';
import { addCv, CARD, HOME, LOGIN, stock } from '../support/belongings.ts';
import { BROWSERS } from '../support/browser.ts';
import { boxes, input, NAME } from '../support/forms.ts';
import { click, type } from '../support/model-server.ts';
import { startRig } from '../support/rig.ts';

const SIGN_IN = `<form method=post>${input('user', 'Username')}${input('pass', 'Password', 'type=password')}<button>Sign in</button></form>`;
const SIGN_UP = `<form method=post>${input('email', 'Email')}${input('pass', 'New password', 'type=password maxlength=16')}${input('again', 'Confirm password', 'type=password')}</form>`;

describe.each(BROWSERS)('logins, cards and files in %s', (family) => {
  let rig;
  beforeAll(async () => (rig = await startRig(family)));
  beforeEach(() => stock(rig));
  afterAll(() => rig?.close());

  test('a login and its code go to their own site unasked, and the model is not told which site that is', async () => {
    await rig.open(SIGN_IN);
    const { questions, lastView } = await rig.run('Sign in', [
      [type('Username', '{{username}}'), type('Password', '{{password}}')],
    ]);
    expect([questions, await rig.values()]).toEqual([[], { user: LOGIN.username, pass: LOGIN.password }]);
    expect(lastView).toContain('"Password" [FILLED PASSWORD]');
    expect(rig.model.received.join()).not.toMatch(/heronwings|tulip|shop\./);

    await rig.open(boxes('code', 'One-time code', [1, 1, 1, 1, 1, 1]));
    expect((await rig.fill()).questions).toEqual([]);
    expect(URI.parse(LOGIN.totp).validate({ token: Object.values(await rig.values()).join('') })).not.toBeNull();
  });

  test('a sibling host asks once', async () => {
    await stock(rig, { items: [{ ...LOGIN, hosts: ['127.0.0.1:1'] }] });
    for (const sheets of [1, 0]) {
      await rig.open(SIGN_IN);
      expect([(await rig.fill()).questions.length, (await rig.values()).pass]).toEqual([sheets, LOGIN.password]);
    }
  });

  test('of two logins, the user chooses one', async () => {
    const hosts = [new URL(rig.site.url).host];
    await stock(rig, {
      items: [
        { ...LOGIN, hosts },
        { ...LOGIN, hosts, id: 'second', name: 'Second', password: 'another-Secret-1' },
      ],
    });
    await rig.open(SIGN_IN);
    expect((await rig.fill({ allow: () => [1] })).questions).toMatchObject([
      { kind: 'choice', options: ['Shop (heronwings)', 'Second (heronwings)'] },
    ]);
    expect((await rig.values()).pass).toBe('another-Secret-1');
    expect((await rig.fill({ use: ['shop'] })).questions).toEqual([]);
    expect((await rig.values()).pass).toBe(LOGIN.password);
  });

  test.each([
    ['Fill', () => rig.fill()],
    [
      'the agent',
      () =>
        rig.run('Sign up', [
          [
            type('Email', '{{email}}'),
            type('New password', '{{newPassword}}'),
            type('Confirm password', '{{newPassword}}'),
          ],
        ]),
    ],
  ])('a new password from %s is saved as a login, with one sheet', async (_, signUp) => {
    await stock(rig, { items: [] });
    await rig.open(
      `${SIGN_UP}<p id=echo></p><script>oninput = ({ target }) => (echo.textContent = target.value)</script>`,
    );
    const { questions } = await signUp();
    const { pass, again } = await rig.values();
    expect([questions.length, pass.length, again]).toEqual([1, 16, pass]);
    expect((await rig.store.read()).items).toMatchObject([
      { hosts: [new URL(rig.site.url).host], username: HOME.email, password: pass },
    ]);
    expect(rig.model.received.join() + JSON.stringify(questions)).not.toContain(pass);
  });

  test('a card is asked for each time, and so is the step after it', async () => {
    for (let time = 0; time < 2; time++) {
      await rig.open(
        `<form method=post>${input('cc', 'Card number')}${input('cvc', 'CVC')}<button>Continue</button></form>`,
      );
      const { questions } = await rig.run('Pay', [
        [type('Card number', '{{cardNumber}}'), type('CVC', '{{cardCode}}'), click('Continue')],
      ]);
      expect(questions.map(({ kind }) => kind)).toEqual(['form', 'consequence']);
      expect(rig.site.requests.findLast(({ method }) => method === 'POST').body).toBe(`cc=${CARD.number}&cvc=737`);
    }
  });

  test('a file of several megabytes is uploaded by its token, and by Fill behind a styled label', async () => {
    const bytes = Buffer.alloc(3_000_000, 'a life ');
    await addCv(rig, bytes);
    const read = () =>
      rig.inPage(
        'const [file] = cv.files; return file.text().then((text) => [file.name, file.type, text.length, text.slice(0, 6)])',
      );
    const file = ['brandvold-cv.pdf', 'application/pdf', bytes.length, 'a life'];

    await rig.open('<label>Attachment <input id=cv type=file></label>');
    const { questions, lastView } = await rig.run('Apply', [
      [{ action: 'upload', target: 'Attachment', file: '{{cv.file}}' }],
    ]);
    expect([questions.length, await read()]).toEqual([1, file]);
    expect(lastView).toContain('[FILLED {{cv.file}}]');

    await rig.open(`${NAME}<label for=cv>Upload your résumé</label><input id=cv type=file hidden accept=".pdf">`);
    await rig.fill();
    expect(await read()).toEqual(file);
  });

  test('each release is a line in the ledger, which holds no value', async () => {
    await rig.open(`<form>${input('tel', 'Phone')}${input('tel2', 'Mobile')}</form>`);
    await rig.fill();
    const { lines: ledger } = await readLedger(rig.home, await rig.store.identity());
    expect(ledger.slice(-2).filter(({ key }) => key === 'phone')).toMatchObject([
      { site: { frame: rig.site.url }, token: 'phone', owner: 'home', task: 'Fill in the form' },
    ]);
    expect(JSON.stringify(ledger)).not.toMatch(/555 0142|tulip|88881881/);
  });
});
