import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addedTo, pictureOf } from './reading.ts';

const SUMMED = ['calls', 'promptTokens', 'uncachedTokens', 'outputTokens', 'approvals', 'ms', 'modelMs'];

export const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

export const transcribe = (messages) => messages.map(({ role, content }) => `=== ${role}\n${content}\n`).join('');

export function table(rows) {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => String(row[i]).length)));
  const pad = (cell, i) => String(cell)[i ? 'padStart' : 'padEnd'](widths[i]);
  return rows.map((row) => row.map(pad).join('  ')).join('\n');
}

/** Returns a function that saves a result at once, with the prompts, replies and pictures of its calls. */
export function keepIn(folder) {
  mkdirSync(folder, { recursive: true });
  return (result, calls) => {
    const name = join(folder, [result.id, result.way].filter(Boolean).join('.'));
    appendFileSync(join(folder, 'results.jsonl'), `${JSON.stringify(result)}\n`);
    const turns = calls.map(({ chat, reply = '' }, i) => {
      if (pictureOf(chat)) writeFileSync(`${name}.${i + 1}.jpg`, pictureOf(chat), 'base64');
      return transcribe([...addedTo(calls[i - 1]?.chat, chat), { role: `reply ${i + 1}`, content: reply }]);
    });
    writeFileSync(`${name}.txt`, turns.join(''));
  };
}

/** One line, and for a run that did not pass, its steps. */
export function describe(result) {
  const { id, way, verdict, calls, promptTokens, uncachedTokens, outputTokens, approvals, ms, leaks } = result;
  const lines = [
    `${(verdict === 'pass' ? verdict : verdict.toUpperCase()).padEnd(13)} ${[id, way].join(' ').padEnd(28)} ` +
      `${calls} calls, ${promptTokens} prompt, ${uncachedTokens} uncached and ${outputTokens} output tokens, ` +
      `${approvals} approvals, ${seconds(ms)}`,
  ];
  if (leaks.length) lines.push(`LEAKED: ${leaks.join(', ')}`);
  if (verdict !== 'pass') {
    const steps = result.steps.flatMap(({ thought, calls }, i) => [
      `${i + 1}. ${thought}`,
      ...calls.map(({ title, result, ok }) => `   ${ok ? '✓' : '✗'} ${title}: ${result}`),
    ]);
    lines.push(`Task: ${result.text}`, ...steps.filter((line) => !/^\d+\. $/.test(line)), `Ending: ${result.ending}`);
  }
  return lines.map((line, i) => (i ? `    ${line.replace(/\s*\n\s*/g, ' ').slice(0, 300)}` : line)).join('\n');
}

export function totalOf(results) {
  const count = (verdict) => results.filter((result) => result.verdict === verdict).length;
  return {
    tasks: results.length,
    successes: results.filter(({ success }) => success).length,
    unclaimed: count('unclaimed'),
    falseSuccesses: count('false success'),
    ...Object.fromEntries(SUMMED.map((key) => [key, results.reduce((sum, result) => sum + result[key], 0)])),
  };
}

const groupsOf = (results, key, names, total) =>
  Object.fromEntries(
    names
      .map((name) => [name, results.filter((result) => name === 'all' || result[key] === name)])
      .filter(([, some]) => some.length)
      .map(([name, some]) => [name, total(some)]),
  );

export const byKind = (results, total) => groupsOf(results, 'kind', ['form', 'other', 'all'], total);

export function summarise(results) {
  const totals = { ...groupsOf(results, 'set', ['tuned', 'aside'], totalOf), ...byKind(results, totalOf) };
  const head = 'tasks,solved,unclaimed,false successes,calls,prompt,uncached,output,approvals,time,in the model';
  const rows = Object.entries(totals).map(([name, { ms, modelMs, ...counts }]) => [
    name,
    ...Object.values(counts),
    seconds(ms),
    seconds(modelMs),
  ]);
  const leaks = results.flatMap(({ id, leaks }) => leaks.map((leak) => `${leak} (${id})`));
  const text = `${table([['', ...head.split(',')], ...rows])}\n\nVault values in the prompts: ${leaks.join(', ') || 'none'}.`;
  return { totals, text };
}
