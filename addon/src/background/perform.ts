import { within } from '@standin/core/async';
import { isFailure } from '@standin/core/failure';
import type { Command, Outcome } from '@standin/core/protocol/content';
import { ANSWER_MS, NO_ANSWER, type Frame } from './frame.ts';

/** A document checks its own targets, but cannot see what lies over its frame. */
async function obstacleOver(frame: Frame, ref: number): Promise<Outcome | undefined> {
  let point = await frame.remote.aim({ ref });
  for (let inner = frame; inner.parent && typeof point !== 'string'; inner = inner.parent) {
    point = await inner.parent.remote.aimThrough({ nonce: inner.nonce ?? '', point });
  }
  return typeof point === 'string' ? point : undefined;
}

export async function perform(frame: Frame, command: Command): Promise<Outcome> {
  if (frame.parent && command.ref !== undefined && !/scroll|verify|restore/.test(command.action)) {
    const obstacle = await within(ANSWER_MS, obstacleOver(frame, command.ref), NO_ANSWER).catch(() => 'stale' as const);
    if (obstacle) return obstacle;
  }
  return within(ANSWER_MS, frame.remote.perform({ command }), NO_ANSWER).catch((error: unknown) => {
    // A click that leaves the page can close the port before its reply is out.
    if (isFailure(error, 'disconnected')) return command.action === 'check' ? 'stale' : 'done';
    throw error;
  });
}
