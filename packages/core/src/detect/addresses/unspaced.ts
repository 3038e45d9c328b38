import { byPattern, onlyWith } from '../finding.ts';

const HAN = String.raw`[\u4e00-\u9fff\u30a1-\u30fc]`;
const HANGUL = String.raw`[\uac00-\ud7a3]`;
const NUMBERS = String.raw`\d{1,5}(?:(?:-|丁目|番地?|号楼?|號|弄|巷|栋|单元|樓)\d{1,5}){0,4}(?:丁目|番地?|[号號室樓])?`;

const ADDRESS = new RegExp(
  [
    String.raw`〒 ?\d{3}-?\d{4}`,
    `${HAN}{1,10}[市区區郡县]${HAN}{1,16}${NUMBERS}`,
    String.raw`(?:${HANGUL}{1,8}[시도구군] ){1,3}${HANGUL}{1,10}[로길동] ?\d{1,5}(?:-\d{1,4})?`,
  ].join('|'),
  'g',
);

/** Chinese, Japanese and Korean addresses run from the city down to the house, each part marked by its last character. */
export const findUnspacedAddresses = onlyWith(/[〒市区區郡县로길동]/, byPattern(ADDRESS, 'address'));
