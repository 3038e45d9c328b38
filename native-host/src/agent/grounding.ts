// Checks a weak model's answer against the page, since such a model answers whether it knows or not.
import { keywords, sharedKeywords } from '@standin/core/text';

const ASKING = keywords('who whose when where why tell much many did was were has have about site say there give cost');
/** An answer to these is worked out from many lines, so no one line can bear it out. */
const RECKONING =
  /\b(total|sum|add up|altogether|average|most|least|\w+est(?<!test|west|rest|quest|guest)|how many times)\b/i;

const numbersIn = (text: string) =>
  text
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .match(/\d+(\.\d+)?/g)
    ?.map(Number) ?? [];

/** Whether what the answer adds to the question stands in the lines that are most about it. */
export function isBorneOut(answer: string, question: string, view: string): boolean {
  const asked = keywords(question);
  const subject = new Set([...asked].filter((word) => !ASKING.has(word)));
  if (!subject.size) return true;
  const lines = view.split('\n');
  const scores = lines.map((line) => sharedKeywords(subject, line));
  const best = Math.max(...scores);
  // A label's value is often on the next line. A table's row has its own.
  const passages = lines.flatMap((line, i) =>
    scores[i] === best ? [line.includes(' | ') ? line : lines.slice(i, i + 2).join(' ')] : [],
  );
  const reckoning = RECKONING.exec(question)?.[0].toLowerCase();
  const news = new Set([...keywords(answer)].filter((word) => !asked.has(word)));
  const numbers = numbersIn(answer).filter((number) => !numbersIn(question).includes(number));
  const bearsOut = (passage: string) =>
    (!reckoning || passage.toLowerCase().includes(reckoning)) &&
    numbers.every((number) => numbersIn(passage).includes(number)) &&
    (numbers.length > 0 || sharedKeywords(news, passage) * 2 >= Math.max(1, news.size));
  return sharedKeywords(subject, view) * 3 >= subject.size * 2 && passages.some(bearsOut);
}
