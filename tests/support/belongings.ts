import { addAttachment } from '../../native-host/src/store/attachments.ts';

// Made-up contents for a vault. The card is a test number that no bank issues.
export const HOME = {
  title: 'Ms',
  firstName: 'Odalys',
  middleName: 'Renée',
  lastName: 'Brandvold',
  birthDate: '1988-03-07',
  company: 'Quillmark',
  jobTitle: 'Surveyor',
  username: 'quietheron88',
  email: 'o.brandvold@post.example',
  phone: '+1 614 555 0142',
  street: '2841 Larkspur Avenue',
  street2: 'Apt 5B',
  city: 'Westerville',
  region: 'Ohio',
  postcode: '43081',
  country: 'United States',
};

export const WORK = {
  firstName: 'Odalys',
  lastName: 'Brandvold',
  email: 'odalys@quillmark.example',
  phone: '+49 30 23125042',
  street: 'Fasanenweg 12a',
  city: 'Potsdam',
  region: 'Brandenburg',
  postcode: '14467',
  country: 'Germany',
};

export const CARD = {
  kind: 'card',
  id: 'card',
  name: 'Visa',
  holder: 'Odalys R Brandvold',
  number: '4012888888881881',
  expiry: '2031-04',
  code: '737',
};
export const PASSPORT = { kind: 'id', id: 'passport', name: 'Passport', number: 'C01X00T47' };
export const LOGIN = {
  kind: 'login',
  id: 'login',
  name: 'Shop',
  username: 'heronwings',
  password: 'tulip-Gantry-93',
  totp: 'otpauth://totp/shop?secret=JBSWY3DPEHPK3PXP',
};

/** Replaces all that the rig's vault holds. The login is for the rig's own site. */
export const stock = (
  rig,
  { items = [CARD, PASSPORT, { ...LOGIN, hosts: [new URL(rig.site.url).host] }], grants = [] } = {},
) =>
  rig.store.update((data) => {
    data.profiles = [
      { id: 'home', name: 'Personal', fields: HOME, custom: { 'Flyer number': 'QF88213077' } },
      { id: 'work', name: 'Work', fields: WORK },
    ];
    Object.assign(data, { items, grants });
  });

export const addCv = (rig, bytes = Buffer.from('%PDF-1.4 a life')) =>
  addAttachment(rig.store, { name: 'CV', fileName: 'brandvold-cv.pdf', type: 'application/pdf' }, bytes);
