/** Made-up details for tests. The domains and the phone range are reserved for that. */
export const PERSON = {
  firstName: 'Odalys',
  lastName: 'Brandvold',
  username: 'quietheron88',
  email: 'o.brandvold@post.example',
  phone: '+1 415 555 0142',
  street: '2841 Larkspur Avenue',
  city: 'Sausalito',
  postcode: '94965',
  country: 'Norway',
};

const NEEDLES = { ...PERSON, email: 'brandvold@post', phone: '5550142', street: 'Larkspur', country: '' };

const squash = (text) => text.toLowerCase().replace(/[^a-z0-9]/g, '');

/**
 * The fields whose values are in the text, in any case or spacing. A list of countries may hold the country.
 * For text from OCR, which misreads, any `part` characters in a row count as the value.
 */
export function leaksIn(text, part = Infinity, needles = NEEDLES) {
  const haystack = squash(text.replace(/%[0-9a-f]{2}/gi, ' '));
  const pieces = (value) =>
    Array.from({ length: Math.max(1, value.length - part + 1) }, (_, i) => value.slice(i, i + part));
  return Object.keys(needles).filter(
    (field) => needles[field] && pieces(squash(needles[field])).some((piece) => haystack.includes(piece)),
  );
}
