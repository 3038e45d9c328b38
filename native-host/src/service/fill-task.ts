import type { FillRequest } from '@standin/core/protocol/task';
import { masked, type Raw } from '@standin/core/text';
import type { Ending, Stage } from '../agent/run.ts';

export const nameOfFill = ({ mode, section }: FillRequest): Raw =>
  (mode === 'undo' ? 'Undo Fill' : `Fill in ${section ?? 'the form'}`) as Raw;

/** Fill or Undo as a task of its own, with no model. Each field is shown as a call. */
export async function fillAlone({ mode, section }: FillRequest, { session, show }: Stage): Promise<Ending> {
  show.activity('Reading the form');
  const {
    ok,
    text,
    parts = [],
  } = await (mode === 'undo' ? session.undoFill() : session.act({ action: 'fill', section }));
  if (parts.length) show.step(masked``, false);
  for (const part of parts)
    show.call({ name: mode, arguments: { field: part.title }, title: part.title })(part.text, part.ok);
  return { success: ok, content: text };
}
