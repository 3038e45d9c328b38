import { isSupportedCountry, parsePhoneNumberFromString, type PhoneNumber } from 'libphonenumber-js/min';
import { countryCodeOf } from './places.ts';

/** A number that was saved without its calling code is taken to be of the profile's country. */
export function parsePhone(phone: string, country: string | undefined): PhoneNumber | undefined {
  const code = countryCodeOf(country);
  return parsePhoneNumberFromString(phone.replace(/^00/, '+'), code && isSupportedCountry(code) ? code : undefined);
}
