import { confirm, select, text } from '@clack/prompts';
import type { Problem } from '@standin/core/failure';
import type { Answer, Question, Row } from '@standin/core/protocol/task';
import type { Raw } from '@standin/core/text';
import { siteName } from '@standin/core/view/site';
import { answered, canAsk, output, printable, say } from './terminal.ts';

export interface Standing {
  url?: string;
  yes?: boolean;
  yesAll?: boolean;
}

const positionsOf = (rows: readonly Row[], wanted: (row: Row) => boolean) =>
  rows.flatMap((row, i) => (wanted(row) ? [i] : []));

/** The answer that a flag has given already, if any. Flags speak for the site of `--url`, and for the card frames in it. */
export function answerByFlags(question: Question, { url, yes, yesAll }: Standing): Answer | undefined {
  const origin = url && new URL(url).origin;
  if (!(yes || yesAll) || question.site.top !== origin) return undefined;
  if (question.kind === 'ask' || question.kind === 'hand_off') return undefined;
  if (question.kind === 'choice') return question.of === 'card' && !yesAll ? { allow: true, only: [] } : undefined;
  if (question.kind === 'form') {
    const only = positionsOf(question.rows, ({ site, weighty, card }) =>
      site.frame === origin ? Boolean(yesAll) || !weighty : Boolean(yesAll) && card,
    );
    return only.length ? { allow: true, only } : undefined;
  }
  const isOwnDetails = question.kind === 'text' && !question.fromPage;
  return question.site.frame === origin && (yesAll || isOwnDetails) ? { allow: true } : undefined;
}

/** For a question that nobody is there to answer. It may end up in a log, so it holds no value. */
export function unanswerable(question: Question): Problem {
  if (question.kind === 'choice')
    return {
      code: 'needs_user',
      message: `There is more than one ${question.of} to choose from. Name one with --use, or run this in a terminal.`,
    };
  if (question.kind === 'ask' || question.kind === 'hand_off')
    return {
      code: 'needs_user',
      message:
        question.kind === 'ask'
          ? 'The model has a question. Say more in the task, or run this in a terminal.'
          : 'The model needs you in the page. Run this in a terminal, without --headless.',
    };
  if (question.kind === 'consequence' && question.leaves) {
    const { host } = new URL(question.site.top);
    return {
      code: 'needs_user',
      message: `The task would go to ${host}. To approve that, run this in a terminal, or pass --allow-host ${host}.`,
    };
  }
  const [row] = question.kind === 'form' ? question.rows : [];
  const site = row?.site ?? question.site;
  const what = question.kind === 'consequence' ? 'may do something that cannot be undone' : 'would get personal data';
  const isLight = question.kind === 'text' ? !question.fromPage : row && !row.weighty;
  const flag =
    site.top === site.frame || row?.card ? `, or pass ${isLight ? '--yes' : '--yes-all'} with the page as --url` : '';
  return {
    code: 'needs_user',
    message: `At the next step ${siteName(site)} ${what}. To approve that, run this in a terminal${flag}.`,
  };
}

async function allows(words: string, signal: AbortSignal): Promise<boolean> {
  say(words);
  return answered<boolean>(await confirm({ message: 'Allow?', initialValue: false, output, signal }));
}

/** One question for each site on the sheet. */
async function askForRows(rows: readonly Row[], signal: AbortSignal): Promise<Answer> {
  const only: number[] = [];
  for (const site of new Set(rows.map((row) => siteName(row.site)))) {
    const isHere = (row: Row) => siteName(row.site) === site;
    const lines = rows
      .filter(isHere)
      .map(({ label, value, fields }) => `  ${label}: ${value}  → ${fields.join(', ').slice(0, 80) || 'if asked for'}`);
    if (await allows([`Give these details to ${site}?`, ...lines].join('\n'), signal))
      only.push(...positionsOf(rows, isHere));
  }
  return { allow: only.length > 0, only };
}

/** Undefined if there is no terminal to ask in. */
export async function askInTerminal(question: Question, signal: AbortSignal): Promise<Answer | undefined> {
  if (!canAsk()) return undefined;
  const site = siteName(question.site);
  switch (question.kind) {
    case 'form':
      return askForRows(question.rows, signal);
    case 'choice': {
      const options = question.options.map((label, value) => ({ label: printable(label), value }));
      return {
        allow: true,
        only: [
          answered<number>(await select({ message: `Which ${question.of} for ${site}?`, options, output, signal })),
        ],
      };
    }
    case 'ask':
      say(`The model asks: ${question.text}`);
      return {
        allow: true,
        text: answered<string>(await text({ message: 'Your answer (never a password)', output, signal })) as Raw,
      };
    case 'hand_off':
      say(`Over to you on ${site}: ${question.text}`);
      return { allow: answered<boolean>(await confirm({ message: 'Have you done it?', output, signal })) };
    case 'text':
      return { allow: await allows(`Type this into "${question.field}" on ${site}?\n  ${question.text}`, signal) };
    case 'consequence':
      return { allow: await allows(`${question.action} on ${site}? ${question.reason}`, signal) };
  }
}
