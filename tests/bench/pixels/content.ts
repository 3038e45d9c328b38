import { base, en, en_GB, en_US, Faker } from '@faker-js/faker';
import { toSVG } from 'bwip-js/node';

const SENTENCES = [
  'Thanks for getting back to me so quickly.',
  'The quarterly report is attached for your review.',
  'We have received your payment and your order is on its way.',
  'Please keep this letter for your records.',
  'Let me know if the new time works for you.',
  'The meeting was moved to the second floor.',
  'Your plan renews next month at the same price.',
  'I will bring the slides and a spare charger.',
  'Delivery usually takes three to five working days.',
  'Could you check the totals before we send it out?',
  'No further action is needed at this time.',
  'The garden looks much better after the rain.',
  'If anything is wrong, please tell us within thirty days.',
  'Sounds good, see you there!',
];

/** Marks text as personal. Whatever a page does not mark counts as harmless. */
export const personal = (kind: string, text: string) => `<span data-kind="${kind}">${text}</span>`;

export type Content = ReturnType<typeof contentFor>;

/** Seeded people, prose and pictures for one page. `photos` are JPEG files in base64. */
export function contentFor(seed: number, photos: string[]) {
  const faker = new Faker({ locale: [seed % 4 === 3 ? en_GB : en_US, en, base], seed });
  const pick = <T>(...options: T[]) => faker.helpers.arrayElement(options);
  const int = (min: number, max: number) => faker.number.int({ min, max });
  const times = (count: number, make: (i: number) => string) =>
    Array.from({ length: count }, (_, i) => make(i)).join('');
  const digits = (pattern: string) => faker.helpers.replaceSymbols(pattern);
  const hue = () => `hsl(${int(0, 359)},${int(30, 70)}%,${int(30, 60)}%)`;
  const day = (date: Date) =>
    date.toLocaleDateString(pick('en-US', 'en-GB'), { dateStyle: pick('medium', 'long', 'short') });

  return {
    pick,
    int,
    times,
    hue,
    chance: (probability: number) => faker.datatype.boolean(probability),
    prose: (count: number) => faker.helpers.arrayElements(SENTENCES, count).join(' '),
    product: () => faker.commerce.productName(),
    amount: () => faker.finance.amount({ max: 3000, symbol: '$', autoFormat: true }),
    date: () => day(faker.date.between({ from: '2025-01-01', to: '2026-12-31' })),
    firstName: () => personal('name', faker.person.firstName()),
    lastName: () => personal('name', faker.person.lastName()),
    name: () => personal('name', `${faker.person.firstName()} ${faker.person.lastName()}`),
    email: () => personal('email', faker.internet.email().toLowerCase()),
    phone: () =>
      personal(
        'phone',
        pick(faker.phone.number({ style: 'national' }), digits('+1 415 7## ####'), digits('+44 20 7946 0###')),
      ),
    street: () => personal('address', faker.location.streetAddress(int(0, 3) === 0)),
    town: () =>
      personal(
        'address',
        `${faker.location.city()}${seed % 4 === 3 ? '' : `, ${faker.location.state({ abbreviated: true })}`} ${faker.location.zipCode()}`,
      ),
    card: () =>
      personal(
        'card',
        faker.finance
          .creditCardNumber(pick('4###-####-####-###L', '52##-####-####-###L'))
          .replaceAll('-', pick(' ', ' ', '-', '')),
      ),
    iban: () =>
      personal('account', faker.finance.iban({ formatted: int(0, 2) > 0, countryCode: pick('GB', 'DE', 'FR', 'NL') })),
    account: () => personal('account', faker.finance.accountNumber(int(8, 12))),
    ssn: () => personal('id', digits(`${int(100, 665)}-${int(10, 99)}-${int(1000, 9999)}`)),
    documentNumber: () => personal('id', digits(pick('?########', '??#######', '?###-####-####'))),
    birthdate: () => personal('birthdate', day(faker.date.between({ from: '1950-01-01', to: '2004-12-31' }))),
    ip: () => personal('ip', faker.internet.ipv4()),
    machineReadable: () =>
      personal(
        'id',
        `ID${faker.person.lastName()}<<${faker.person.firstName()}<${digits('#########')}`
          .toUpperCase()
          .padEnd(34, '<')
          .replaceAll('<', '&lt;'),
      ),
    foreignName: () =>
      personal(
        'script',
        pick(
          'Екатерина Смирнова',
          'Дмитрий Соколов',
          'Νίκος Παπαδόπουλος',
          'محمد عبد الرحمن',
          'فاطمة الزهراء',
          '王秀英',
          '张伟 北京市朝阳区',
        ),
      ),
    code: (bcid: string, width: number, height = width) =>
      `<span style="display:inline-flex;background:#fff;padding:8px"><img data-kind="code" width="${width}" height="${height}" src="data:image/svg+xml,${encodeURIComponent(
        toSVG({
          bcid,
          text:
            bcid === 'code128' ? digits('??########') : faker.internet.url() + faker.string.alphanumeric(int(4, 50)),
        }).replace('<svg', '<svg preserveAspectRatio="none"'),
      )}"></span>`,
    photo: (width: number, height: number) =>
      `<img width="${width}" height="${height}" style="object-fit:cover;flex:none" src="data:image/jpeg;base64,${pick(...photos)}">`,
    icon: () =>
      `<svg width="18" height="18" viewBox="0 0 24 24" fill="none" stroke="var(--dim)" stroke-width="2" style="flex:none"><path d="${pick(
        'M3 5h18v14H3zM3 6l9 7 9-7',
        'M12 2l3 7 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z',
        'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14',
        'M3 11l9-8 9 8v10h-6v-6H9v6H3z',
        'M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0M15 15l6 6',
        'M3 6h18M3 12h18M3 18h18',
      )}"/></svg>`,
  };
}
