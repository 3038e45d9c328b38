import { byPattern } from '../finding.ts';
import { topicAt } from '../labels.ts';

/** Numbers whose shape is telling enough with no label. */
const SHAPES = {
  usSocialSecurity: String.raw`\d{3}-\d\d-\d{4}|\d{3} \d\d \d{4}`,
  ukNationalInsurance: String.raw`[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]`,
  ukDrivingLicence: String.raw`[A-Z][A-Z9]{4}\d{6}[A-Z][A-Z9]\d[A-Z]{2}`,
  usDrivingLicence: String.raw`[A-Z]\d{3}-\d{3}-\d\d-\d{3}-\d|[A-Z]\d{3,4}-\d{4,5}-\d{4,5}`,
  spain: String.raw`(?:\d{8}|[XYZ]-?\d{7})-?[A-Z]`,
  italy: String.raw`[A-Z]{6}\d\d[A-EHLMPR-T]\d\d[A-Z]\d{3}[A-Z]`,
  france: String.raw`[12] \d\d [01]\d \d[\dAB] \d{3} \d{3}(?: \d\d)?`,
  switzerland: String.raw`756\.\d{4}\.\d{4}\.\d\d`,
  nordic: String.raw`(?:19|20)?\d\d[01]\d[0-3]\d-\d{4}|[0-3]\d[01]\d{3}[-A]\d{3}[\dA-Y]`,
  brazil: String.raw`\d{3}\.\d{3}\.\d{3}-\d\d`,
  mexico: String.raw`[A-Z]{4}\d{6}[HM][A-Z]{5}[A-Z\d]\d`,
  india: String.raw`[A-Z]{3}P[A-Z]\d{4}[A-Z]|(?<!\d )[2-9]\d{3} \d{4} \d{4}(?! \d)`,
  china: String.raw`[1-8]\d{5}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dX]`,
  korea: String.raw`\d\d[01]\d[0-3]\d-[1-4]\d{6}`,
  singapore: String.raw`[STFG]\d{7}[A-Z]`,
  machineReadableZone: String.raw`[A-Z\d<]{9}\d[A-Z<]{3}\d{7}[MF<]\d{7}[A-Z\d<]{2,16}`,
};

const NATIONAL_ID = new RegExp(String.raw`(?<![\w+-]|\d[ .])(?:${Object.values(SHAPES).join('|')})(?!\w|-\d)`, 'g');

export const findNationalIds = byPattern(
  NATIONAL_ID,
  ({ text, start, cue }) => topicAt(text, start, cue) !== 'reference' && 'id',
);
