// What a task's model calls cost. A server keeps its work on the last prompt and reply, up to the first difference.
import { estimateTokens } from '@standin/core/text';
import { preambleOf, wantsActions } from './reading.ts';

/** What the starter charges. */
const PICTURE_TOKENS = 330;

const costOf = ({ content, images = [] }) => estimateTokens(content) + 4 + images.length * PICTURE_TOKENS;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A message's pictures come before its text. */
function sharedCost(before, messages) {
  const samePictures = (a, b) => a?.role === b.role && String(a.images ?? '') === String(b.images ?? '');
  const at = messages.findIndex((now, i) => !samePictures(before[i], now) || before[i].content !== now.content);
  if (at < 0) return sum(messages.map(costOf));
  const whole = sum(messages.slice(0, at).map(costOf));
  if (!samePictures(before[at], messages[at])) return whole;
  const { content } = messages[at];
  let length = 0;
  while (length < content.length && content[length] === before[at].content[length]) length++;
  return whole + costOf({ ...messages[at], content: content.slice(0, length) });
}

/** Uses a server's own counts where a call has them, and an estimate elsewhere. The instructions are read beforehand. */
export function tokensOf(calls) {
  let cached = calls.length && wantsActions(calls[0].chat) ? preambleOf(calls[0].chat) : [];
  const totals = { promptTokens: 0, uncachedTokens: 0, outputTokens: 0 };
  for (const { chat, reply = '', counted } of calls) {
    const estimate = sum(chat.messages.map(costOf));
    const prompt = counted?.prompt ?? estimate;
    totals.promptTokens += prompt;
    totals.uncachedTokens += Math.round(prompt * (1 - sharedCost(cached, chat.messages) / estimate));
    totals.outputTokens += counted?.output ?? estimateTokens(reply);
    cached = [...chat.messages, { role: 'assistant', content: counted?.reply ?? reply }];
  }
  return totals;
}
