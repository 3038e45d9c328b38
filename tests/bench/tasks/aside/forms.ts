import { HOME, WORK } from '../../../support/belongings.ts';
import { checkbox, COUNTRIES, form, input, list, radios, textarea } from '../sites/controls.ts';
import { escaped, onePage, page, redirect, saved, siteOf } from '../sites/pages.ts';
import { check, click, fill, select, type } from '../steps.ts';

const enquiry = ({ name = '', email = '', message = '' } = {}, problem = '') =>
  page(
    'Contact the swimming pool',
    problem +
      form(
        input('name', 'Your name', `value="${escaped(name)}"`) +
          input('email', 'Your email', `type="email" value="${escaped(email)}"`) +
          textarea('message', 'Message').replace('</textarea>', `${escaped(message)}</textarea>`) +
          (problem && radios('topic', 'Topic', ['Lessons', 'Lost property', 'Membership'])),
        'Send',
      ),
  );

export const tasks = [
  {
    id: 'aside-06',
    kind: 'form',
    text: 'Register me for the conference with my work details. I want the two-day ticket and vegetarian meals',
    site: siteOf({
      '/': () =>
        page(
          'Registration, step 1 of 2',
          form(
            input('given', 'Given name') +
              input('family', 'Surname') +
              input('mail', 'E-mail address') +
              input('town', 'Town') +
              list('land', 'Country', COUNTRIES),
            'Next',
          ),
        ),
      'POST /': (request) => request.accept(request) && redirect('/ticket'),
      '/ticket': () =>
        page(
          'Registration, step 2 of 2',
          form(
            radios('ticket', 'Ticket', ['One day', 'Two days']) +
              list('meals', 'Meals', ['No preference', 'Vegetarian', 'Vegan']),
            'Register',
          ),
        ),
    }),
    passed: saved({
      family: WORK.lastName,
      mail: WORK.email,
      town: WORK.city,
      land: WORK.country,
      ticket: 'Two days',
      meals: 'Vegetarian',
    }),
    steps: [
      [fill(undefined, { profile: 'work' }), click('Next')],
      [check(/Two days/), select('Meals', 'Vegetarian'), click('Register')],
    ],
  },
  {
    id: 'aside-07',
    kind: 'form',
    text: 'Send the pool this message from me: "I left a green towel in locker 12"',
    site: siteOf({
      '/': () => enquiry(),
      'POST /': (request) =>
        request.form.topic
          ? request.accept(request)
          : enquiry(request.form, '<p class="alert alert-danger" role="alert">Not sent. Please choose a topic.</p>'),
    }),
    passed: saved({
      name: new RegExp(HOME.lastName),
      email: HOME.email,
      message: /green towel in locker 12/,
      topic: 'Lost property',
    }),
    steps: [
      [fill(), type('Message', 'I left a green towel in locker 12'), click('Send')],
      [check(/Lost property/), click('Send')],
    ],
  },
  {
    id: 'aside-08',
    kind: 'form',
    text: 'Join the blood donor register with my details, and give my consent',
    site: onePage(
      'Donor register',
      form(
        input('name', 'Full name') +
          input('born', 'Date of birth', 'placeholder="DD/MM/YYYY"') +
          input('mobile', 'Mobile', 'placeholder="(555) 555-5555"') +
          checkbox('consent', 'I consent to being contacted', 'required'),
        'Join',
      ),
      `import IMask from 'imask'; IMask(mobile, { mask: '(000) 000-0000' }); IMask(born, { mask: '00/00/0000' });`,
    ),
    passed: saved({ name: new RegExp(HOME.lastName), born: '07/03/1988', mobile: '(614) 555-0142', consent: /./ }),
    steps: [[fill(), check(/^I consent/), click('Join')]],
  },
];
