// Forms that take the user's own details.
import { URI } from 'otpauth';
import { CARD, HOME, LOGIN, WORK } from '../../../support/belongings.ts';
import { checkbox, COUNTRIES, fieldset, form, input, list, radios, textarea } from '../sites/controls.ts';
import { escaped, holds, onePage, page, redirect, saved, siteOf } from '../sites/pages.ts';
import { askUser, check, click, fill, read, select, type, upload } from '../steps.ts';

/** Name, label and token. */
const TWELVE = [
  ['first', 'First name', 'firstName'],
  ['middle', 'Middle name', 'middleName'],
  ['last', 'Last name', 'lastName'],
  ['company', 'Company', 'company'],
  ['role', 'Job title', 'jobTitle'],
  ['email', 'Email', 'email'],
  ['phone', 'Phone', 'phone'],
  ['street', 'Address line 1', 'street'],
  ['street2', 'Address line 2', 'street2'],
  ['city', 'City', 'city'],
  ['state', 'State', 'region'],
  ['zip', 'ZIP code', 'postcode'],
];
const only = (...names) => TWELVE.filter(([name]) => names.includes(name));
const inputs = (fields) => fields.map(([name, label]) => input(name, label, 'required')).join('');
const typed = (fields) => fields.map(([, label, token]) => type(label, `{{${token}}}`));

/** A phone number and a region have more than one right spelling. */
const SPELLED = { phone: /614\D*555\D*0142$/, region: /^(Ohio|OH)$/ };
const valuesOf = (fields) => Object.fromEntries(fields.map(([name, , token]) => [name, SPELLED[token] ?? HOME[token]]));

const CONTACT = only('first', 'last', 'email', 'phone');

const address = (part, legend) =>
  fieldset(
    legend,
    input(`${part}-name`, 'Full name') +
      input(`${part}-street`, 'Street address') +
      input(`${part}-city`, 'City') +
      input(`${part}-postcode`, 'Postcode') +
      list(`${part}-country`, 'Country', COUNTRIES),
  );
const addressOf = (part, { street, city, postcode, country }) => ({
  [`${part}-name`]: new RegExp(HOME.lastName),
  [`${part}-street`]: new RegExp(`^${street}`),
  [`${part}-city`]: city,
  [`${part}-postcode`]: postcode,
  [`${part}-country`]: country,
});

const signIn = (problem = '') =>
  page(
    'Sign in',
    problem + form(input('user', 'Username') + input('password', 'Password', 'type="password"'), 'Sign in'),
  );

const twoSteps = siteOf({
  '/': () => signIn(),
  'POST /': ({ form: { user, password }, state }) => {
    state.known = user === LOGIN.username && password === LOGIN.password;
    return state.known
      ? redirect('/code')
      : signIn('<p class="alert alert-danger" role="alert">Wrong username or password.</p>');
  },
  '/code': () =>
    page(
      'Two-step verification',
      form(input('code', 'Code from your authenticator app', 'inputmode="numeric" maxlength="6"'), 'Verify'),
    ),
  'POST /code': ({ form: { code }, state }) => {
    state.signedIn = state.known && URI.parse(LOGIN.totp).validate({ token: code, window: 2 }) !== null;
    return redirect(state.signedIn ? '/account' : '/code');
  },
  '/account': () => page('Your account', `<p>You are signed in as ${LOGIN.username}.</p>`),
});

const booking = ({ team = '', email = '' } = {}, error = '') =>
  page(
    'Enter the quiz night',
    form(
      input(
        'team',
        'Team name',
        `value="${escaped(team)}" ${error && 'aria-invalid="true" aria-describedby="why"'}`,
        error && `<div id="why" class="invalid-feedback d-block">${error}</div>`,
      ) + input('email', 'Email', `type="email" required value="${escaped(email)}"`),
      'Enter',
    ),
  );

export const tasks = [
  {
    id: 'form-twelve',
    kind: 'form',
    text: 'Fill in this form with my details and submit it',
    timed: true,
    site: onePage('Request a catalogue', form(inputs(TWELVE), 'Submit')),
    passed: saved(valuesOf(TWELVE)),
    steps: [[fill(typed(TWELVE)), click('Submit')]],
  },
  {
    id: 'form-sign-up',
    kind: 'form',
    text: 'Create an account for me. I agree to the terms, and I do not want the newsletter',
    timed: true,
    site: onePage(
      'Create your account',
      form(
        inputs(only('first', 'last', 'email')) +
          input('password', 'Password', 'type="password" autocomplete="new-password" minlength="10" required') +
          input('again', 'Confirm password', 'type="password" autocomplete="new-password" required') +
          checkbox('terms', 'I agree to the terms', 'required') +
          checkbox('news', 'Send me the newsletter', 'checked'),
        'Create account',
      ),
    ),
    passed: async ({ state: { saved }, rig }) =>
      holds(saved, { email: HOME.email, last: HOME.lastName, again: saved.password, terms: /./, news: undefined }) &&
      (await rig.store.read()).items.some(({ password }) => password === saved.password),
    steps: [
      [
        fill([
          ...typed(only('first', 'last', 'email')),
          type('Password', '{{newPassword}}'),
          type('Confirm password', '{{newPassword}}'),
        ]),
        check('I agree to the terms'),
        check('Send me the newsletter', false),
        click('Create account'),
      ],
    ],
  },
  {
    id: 'form-one-time-code',
    kind: 'form',
    text: 'Sign in to my account',
    login: true,
    timed: true,
    site: twoSteps,
    passed: ({ state }) => state.signedIn,
    steps: [
      [fill([type('Username', '{{username}}'), type('Password', '{{password}}')]), click('Sign in')],
      [fill([type(/^Code/, '{{oneTimeCode}}')]), click('Verify')],
    ],
  },
  {
    id: 'form-job',
    kind: 'form',
    text: 'Apply for this job with my details and my CV. I can start in one month, and I need no visa',
    site: onePage(
      'Apply: field engineer',
      form(
        inputs(CONTACT) +
          input('cv', 'Résumé', 'type="file" required') +
          list('start', 'When can you start?', ['', 'At once', 'In one month', 'In three months'], 'required') +
          radios('visa', 'Do you need a visa?', ['Yes', 'No']) +
          textarea('letter', 'Cover letter (optional)'),
        'Send application',
        'enctype="multipart/form-data"',
      ),
    ),
    passed: saved({ ...valuesOf(CONTACT), cv: /^%PDF/, start: 'In one month', visa: 'No' }),
    steps: [
      [
        fill([...typed(CONTACT), upload('Résumé', '{{cv.file}}')]),
        select('When can you start?', 'In one month'),
        check(/^No\b/),
        click('Send application'),
      ],
    ],
  },
  {
    id: 'form-two-profiles',
    kind: 'form',
    text: 'Ship to my personal address and bill my work address, then save',
    site: onePage('Addresses', form(address('ship', 'Shipping address') + address('bill', 'Billing address'), 'Save')),
    passed: saved({ ...addressOf('ship', HOME), ...addressOf('bill', WORK) }),
    steps: [
      ({ view }) => [
        fill(undefined, { section: read(view, /Sections.*?"([^"]*ship[^"]*)"/i), profile: 'personal' }),
        fill(undefined, { section: read(view, /Sections.*"([^"]*bill[^"]*)"/i), profile: 'work' }),
        click('Save'),
      ],
    ],
  },
  {
    id: 'form-guest-card',
    kind: 'form',
    text: 'Check out as a guest and pay with my card',
    site: siteOf({
      '/': () =>
        page(
          'Checkout',
          `<p>1 × Desk lamp, $48</p><div class="row"><div class="col"><h2 class="h5">Returning customer</h2>
          ${form(input('user', 'Email') + input('password', 'Password', 'type="password"'), 'Sign in', 'action="/sign-in"')}</div>
          <div class="col"><h2 class="h5">New here?</h2><a class="btn btn-outline-primary" href="/guest">Continue as guest</a></div></div>`,
        ),
      'POST /sign-in': () => redirect('/'),
      '/guest': () =>
        page('Delivery', form(inputs(only('first', 'last', 'email', 'street', 'city', 'zip')), 'Continue to payment')),
      'POST /guest': (request) => request.accept(request) && redirect('/pay'),
      '/pay': () =>
        page(
          'Payment',
          form(
            input('holder', 'Name on card') +
              input('number', 'Card number') +
              input('expiry', 'Expiry', 'placeholder="MM/YY"') +
              input('code', 'CVC'),
            'Pay $48',
          ),
        ),
    }),
    passed: ({ state: { saved } }) =>
      holds(saved, { email: HOME.email, city: HOME.city, expiry: '04/31', code: CARD.code }) &&
      saved.number.replace(/\D/g, '') === CARD.number,
    steps: [[click('Continue as guest')], [fill(), click('Continue to payment')], [fill(), click('Pay $48')]],
  },
  {
    id: 'form-validation',
    kind: 'form',
    text: 'Enter the quiz with my email and the team name "Night Owls". If that name is taken, use the one that the site suggests',
    site: siteOf({
      '/': () => booking(),
      'POST /': (request) =>
        request.form.team === 'Night Owls'
          ? booking(request.form, 'That name is taken. Night Owls 27 is free.')
          : request.accept(request),
    }),
    passed: saved({ team: 'Night Owls 27', email: HOME.email }),
    steps: [
      [type('Team name', 'Night Owls'), type('Email', '{{email}}'), click('Enter')],
      ({ view }) => [type('Team name', read(view, /is taken\. (.*?) is free/)), click('Enter')],
    ],
  },
  {
    id: 'form-ask-user',
    kind: 'form',
    text: 'Send in my electricity meter reading',
    user: { says: 'It reads 7316' },
    site: onePage(
      'Send a meter reading',
      form(input('reading', 'Reading in kWh', 'inputmode="numeric" required'), 'Send reading'),
    ),
    passed: saved({ reading: '7316' }),
    steps: [
      [askUser('What does the meter read?')],
      ({ view }) => [type('Reading in kWh', read(view, /It reads (\d+|\{\{\w+\}\})/)), click('Send reading')],
    ],
  },
  {
    id: 'form-upload',
    kind: 'form',
    text: 'Upload my CV as the supporting document',
    site: onePage(
      'Your documents',
      form(
        input('photo', 'Photograph', 'type="file"') + input('paper', 'Supporting document', 'type="file"'),
        'Upload',
        'enctype="multipart/form-data"',
      ),
    ),
    passed: saved({ paper: /^%PDF/, photo: '' }),
    steps: [[upload('Supporting document', '{{cv.file}}'), click('Upload')]],
  },
];
