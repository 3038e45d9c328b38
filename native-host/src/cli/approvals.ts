import { confirm } from '@clack/prompts';
import type { Question } from '@standin/core/protocol/task';
import { siteName } from '@standin/core/view/site';
import { answered, canAsk, output, say } from './terminal.ts';

export interface Standing {
  url?: string;
  yes?: boolean;
  yesAll?: boolean;
}

/** Whether a flag has answered already. Flags speak for the site of `--url` alone. */
export function isApproved({ kind, site }: Question, { url, yes, yesAll }: Standing): boolean {
  const origin = url && new URL(url).origin;
  if (site.top !== origin || site.frame !== origin) return false;
  return Boolean(yesAll || (yes && kind === 'form'));
}

/** With `values` false it is fit for a log. */
export function inWords(question: Question, values: boolean): string {
  const site = siteName(question.site);
  switch (question.kind) {
    case 'form':
      return values
        ? `Give these details to ${site}?\n${question.values.map(({ label, value }) => `  ${label}: ${value}`).join('\n')}`
        : `${site} would get: ${question.values.map(({ label }) => label).join(', ')}.`;
    case 'text':
      return values
        ? `Type this into "${question.field}" on ${site}?\n  ${question.text}`
        : `${site} would get personal data in a field that is not meant for it.`;
    case 'consequence':
      return values
        ? `${question.action} on ${site}? ${question.reason}`
        : `The next step on ${site} has consequences.`;
  }
}

/** Undefined if there is no terminal to ask in. */
export async function askInTerminal(question: Question, signal: AbortSignal): Promise<boolean | undefined> {
  if (!canAsk()) return undefined;
  say(inWords(question, true));
  return answered<boolean>(await confirm({ message: 'Allow?', initialValue: false, output, signal }));
}
