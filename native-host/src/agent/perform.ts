import type { PageAction } from '@standin/core/actions';
import { joinMasked, masked, type Masked } from '@standin/core/text';
import type { Result } from '../session/courier.ts';
import type { Stage } from './run.ts';

/** Does one action where the user can follow it. `line` says what was done and how it went. */
export async function perform({ session, show, trail }: Stage, action: PageAction): Promise<Result & { line: Masked }> {
  const { action: name, ...args } = action;
  const title = session.titleOf(action);
  const report = show.call({ name, arguments: args, title });
  const result = await session.act(action);
  const failures = (result.parts ?? []).map((part) => !part.ok && masked`"${part.title}": ${part.text}`);
  const text = joinMasked([result.text, ...failures], ' ');
  report(text, result.ok);
  if (result.ok) trail.add(action);
  return { ...result, line: masked`${title}: ${text}` };
}
