export const digitsOf = (value: string) => value.replace(/\D/g, '');

export function passesLuhn(digits: string): boolean {
  const weighted = [...digits].reverse().map((digit, i) => Number(digit) * (1 + (i % 2)));
  return weighted.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** ISO 13616. Takes letters and digits only. */
export function passesIbanCheck(iban: string): boolean {
  const rotated = iban.slice(4) + iban.slice(0, 4);
  return BigInt(rotated.replace(/[a-z]/gi, (letter) => String(parseInt(letter, 36)))) % 97n === 1n;
}
