import { byPattern, onlyWith } from '../finding.ts';
import { topicAt } from '../labels.ts';

const CJK = /[\u3041-\u30ff\u4e00-\u9fff\uac00-\ud7a3]/;
const WORD = /[\u4e00-\u9fff]{1,4}(?: ?[\u4e00-\u9fff]{1,3})?|[\uac00-\ud7a3]{2,4}/g;
const LABEL = /(?:姓名|氏名|名前|收件人|联系人|宛名|이름|성명)[: ]{0,2}$/;
const HONORIFIC_AFTER = /^ ?(?:様|さん|さま|くん|님)/;
const HONORIFIC_INSIDE = /^(?!客|皆|仕|同|多|模|고객|회원).{2,6}(?:様|先生|女士|님)$/;

const findWords = byPattern(WORD, ({ value, text, start, end, cue }) => {
  if (value.length < 2 || (/[姓名]/.test(value) && value.length > 3) || LABEL.test(value)) return false;
  const labelled = LABEL.test(start === 0 ? cue.slice(-6) : text.slice(Math.max(0, start - 6), start));
  const honoured = HONORIFIC_INSIDE.test(value) || HONORIFIC_AFTER.test(text.slice(end, end + 3));
  return (labelled || honoured || topicAt(text, start, cue) === 'name') && 'name';
});

/** Chinese, Japanese and Korean have no capitals, so a name there is known only by a label or an honorific. */
export const findUnspacedNames = onlyWith(CJK, findWords);
