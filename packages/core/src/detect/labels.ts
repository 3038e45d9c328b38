import { FOUND, matchesOf, type Kind } from './finding.ts';

/** A `party` is often a person, but may be a company or a place. A `reference` is nobody's: an order, a product. */
export type Topic = Exclude<Kind, 'email' | 'ip'> | 'postcode' | 'pin' | 'party' | 'reference';

export interface Label {
  topic: Topic;
  /** The label names this very value, as in "Phone no.: …", and is not merely somewhere before it. */
  direct: boolean;
}

/** Alternatives are separated by commas, and are in lower case without accents. An earlier topic wins a tie. */
const WORDS: Record<Topic, string> = {
  name: `(?:first|last|given|family|middle|full|maiden|legal|additional|sur|fore|nick) ?name,
    (?:my|your|his|her|their|cc|customer|contact|patient) ?name, (?:card|account|policy) ?holder(?: name)?,
    name on (?:the )?card, (?:vor|nach|familien)name, prenom, nom de famille, apellidos?, cognome, sobrenome,
    (?:voor|achter)naam, imie, nazwisko, (?:signed|logged) in as, attn, ^[fl]n(?=:? ?$), next of kin, emergency contact`,
  pin: `pin(?! ?code), cvv2?, cvc2?, csc, otp, passcode, (?:security|verification|authentication|2fa) code,
    (?:one time|login|sign in|access|backup|recovery) code`,
  secret: `pass(?:word|wd|phrase|wort), pwd, kennwort, mot de passe, contrasena, senha, wachtwoord, secret, token,
    bearer, (?:api|access|secret|private|licen[cs]e|product|auth|session) ?(?:key|token), session(?: ?id)?,
    credentials?`,
  birthdate: `born, birth ?(?:day|date)?, bday, dob, d\\.o\\.b, geburts(?:datum|tag), geboren, geb, naissance,
    nee? le, nacimiento, nacid[oa], nascita, nat[oa] il, nascimento, geboortedatum, urodzenia, fodelsedatum`,
  id: `ssn, social (?:security|insurance), national (?:insurance|id), nino, ni(?= n), passport, licen[cs]e, dl,
    identity(?: card)?, id card,
    (?:tax|taxpayer|personal|government|citizen|resident|voter|state|patient|member|student|employee) id,
    id(?= n[ou]), identification, tin, itin, sin, tfn, nhs, medicare, mrn, medical record, aadhaa?r, pan, dni, nie,
    nif, cpf, rg, curp, rut, bsn, pesel, nric, codice fiscale, personnummer, \\w*ausweis\\w*, steuer ?(?:id|nummer),
    reisepass, fuhrerschein\\w*, passeport, pasaporte, securite sociale`,
  account: `account, acct?, a/c, iban, routing, aba, sort code, bsb, clabe, policy(?= n), konto\\w*, compte, cuenta,
    conto, conta, rekening\\w*`,
  card: `(?:credit|debit)? ?cards?, cc(?= nu| ?#| $), visa, mastercard, amex, maestro, \\w*karte\\w*, carte, tarjeta,
    carta, cartao`,
  phone: `(?:tele|cell)?phones?, tel, ph, mob, mobile?, cell, fax, landline, desk, call(?:s|ed|ing)?, dial, ring,
    text(?:s|ed)?, sms, whatsapp, messages?, voicemail, reach(?:ed)?, contact, answer(?:s|ing)?,
    (?:my|his|her|their|your|new|home|work|office) number, tele?foo?n\\w*, handy, portable, movil, celular,
    cellulare, telemovel`,
  postcode: `zip(?: ?code)?, post(?:al)? ?code, pin ?code, eircode, plz, postleitzahl, code postal, codigo postal,
    cep`,
  address: `(?<!(?:mail|ip|web|mac) )address(?:es)?(?: ?line ?\\d)?, street,
    (?:ship|shipped|deliver|delivered|bill|moved?|moving) to, live[sd]?, living, located, resid\\w+, adresse?,
    anschrift, stra(?:ss|ß)e, direccion, indirizzo, endereco, morada, adres, ^rue:?$`,
  party: `(?<!(?:product|file|item|company|brand|project|domain|package|business|user|host|field) )names?, named,
    nom, nombre, nome, naam, from, to, b?cc, by, sender, recipient, author, owner, assignee, assigned to, customer,
    client, patient, passenger, travell?er, guest, employee, student, payee, payer, beneficiary, reviewer, reporter,
    attendees?, participants?, organi[sz]er, manager, member, user, von, absender`,
  reference: `orders?, invoice, receipt, ref, reference, tracking, confirmation, booking, ticket, case, transaction,
    item, sku, isbn(?: 1[03])?, issn, ean, upc, gtin, asin, mpn, model, part, serial, article, art, product, barcode,
    version, build, total, amount, balance, price, quantity, qty, population, doi, (?:bestell|rechnungs|artikel)\\w*,
    commande, pedido, ordine`,
};

const TOPICS = Object.keys(WORDS) as Topic[];
const LABEL = new RegExp(
  `\\b(?:${TOPICS.map((topic) => `(${WORDS[topic].replace(/,\s+/g, '|')})`).join('|')})\\b`,
  'g',
);

/** What may stand between a label and its value. */
const FILLER =
  /^(?:[^a-z\d]|\b(?:numbers?|no|nr|num|numero|nummer|id|is|was|s|it|me|us|him|her|them|at|on|in|the|de|am|of|now|required|optional)\b)*$/;

const REACH = 64;

/** The label that comes last before `start`, in the text itself or, for a value that opens the text, in the cue. */
export function labelAt(text: string, start: number, cue: string): Label | undefined {
  const before = text.slice(Math.max(0, start - REACH), start);
  if (start > REACH || /[A-Za-z\d]/.test(before)) return lastLabel(before);
  return cue.length <= 2 * REACH ? lastLabel(cue, true) : undefined;
}

/** The topic of the label that names the value at `start`, if one does. */
export function topicAt(text: string, start: number, cue: string): Topic | undefined {
  const label = labelAt(text, start, cue);
  return label?.direct ? label.topic : undefined;
}

/** These are such common words that they say nothing from a distance. */
const ONLY_DIRECT: readonly Topic[] = ['reference', 'party'];

function lastLabel(words: string, isCue = false): Label | undefined {
  const normal = words
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[_-]/g, ' ');
  for (const match of matchesOf(LABEL, normal).reverse()) {
    const topic = TOPICS[match.indexOf(match[0], 1) - 1];
    if (!topic) continue;
    const after = normal.slice(match.index + match[0].length);
    const direct = FILLER.test(after) && !after.includes(FOUND);
    if (direct) return { topic, direct };
    // A cue without a value of its own is a label as a whole: "Date of birth (DD/MM/YYYY)".
    if (!ONLY_DIRECT.includes(topic)) return { topic, direct: isCue && !/\d{3}/.test(after) };
  }
  return undefined;
}
