import { confirm } from '@clack/prompts';
import type { Problem } from '@standin/core/failure';
import type { Question } from '@standin/core/protocol/task';
import { siteName } from '@standin/core/view/site';
import { answered, canAsk, output, say } from './terminal.ts';

export interface Standing {
  url?: string;
  yes?: boolean;
  yesAll?: boolean;
}

const isOwnDetails = (question: Question) =>
  question.kind === 'form' || (question.kind === 'text' && !question.fromPage);

/** Whether a flag has answered already. Flags speak for the site of `--url` alone. */
export function isApproved(question: Question, { url, yes, yesAll }: Standing): boolean {
  const { site } = question;
  const origin = url && new URL(url).origin;
  if (site.top !== origin || site.frame !== origin) return false;
  return Boolean(yesAll || (yes && isOwnDetails(question)));
}

function inWords(question: Question): string {
  const site = siteName(question.site);
  switch (question.kind) {
    case 'form':
      return [
        `Give these details to ${site}?`,
        ...question.values.map(({ label, value }) => `  ${label}: ${value}`),
      ].join('\n');
    case 'text':
      return `Type this into "${question.field}" on ${site}?\n  ${question.text}`;
    case 'consequence':
      return `${question.action} on ${site}? ${question.reason}`;
  }
}

/** For a question that nobody is there to answer. It may end up in a log, so it holds no value. */
export function unanswerable(question: Question): Problem {
  const what = question.kind === 'consequence' ? 'may do something that cannot be undone' : 'would get personal data';
  const flag = isOwnDetails(question) ? '--yes' : '--yes-all';
  return {
    code: 'needs_user',
    message: `At the next step ${siteName(question.site)} ${what}. To approve that, run this in a terminal, or pass ${flag} with that site as --url.`,
  };
}

/** Undefined if there is no terminal to ask in. */
export async function askInTerminal(question: Question, signal: AbortSignal): Promise<boolean | undefined> {
  if (!canAsk()) return undefined;
  say(inWords(question));
  return answered<boolean>(await confirm({ message: 'Allow?', initialValue: false, output, signal }));
}
