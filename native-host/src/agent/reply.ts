// The reading of a model's reply.
import { Action } from '@standin/core/actions';
import { describeIssues } from '@standin/core/failure';
import { fromCaller } from '@standin/core/mask/escape';
import { masked, type Masked } from '@standin/core/text';
import { oneLine } from '@standin/core/view/lines';
import { z } from 'zod';
import { labelOf, type Controls } from './choices.ts';

export interface Reply {
  thought: Masked;
  actions: Action[];
}

const Envelope = z.object({
  thought: z.string().default(''),
  actions: z.array(z.record(z.string(), z.unknown())).min(1).max(50),
});

/** The index that a target names. A name that belongs to another index is an error, and never a hint. */
function indexOf(target: unknown, controls: Controls): number | undefined {
  const [, name = '', digits] = /^(.*?)\s*\[?(\d+)\]?$/s.exec(String(target)) ?? [];
  const control = controls.get(Number(digits));
  if (!control) return undefined;
  const bare = (text: string) => text.replace(/["'…\s]/g, '').toLowerCase();
  return [control.name, labelOf(0, control)].some((label) => bare(label).startsWith(bare(name)))
    ? Number(digits)
    : undefined;
}

/** Checks a reply again, since a server may have ignored the schema. Returns what is wrong with it, if anything. */
export function parseReply(text: string, controls: Controls): Reply | { complaint: Masked } {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\s*<think>.*?<\/think>/s, '').replace(/^\s*```(?:json)?|```\s*$/g, ''));
  } catch {
    return { complaint: masked`it is not one whole JSON object` };
  }
  const envelope = Envelope.safeParse(json);
  if (!envelope.success) return { complaint: masked`it needs "thought" and a list of "actions"` };

  const actions: Action[] = [];
  for (const wish of envelope.data.actions) {
    for (const key of ['target', 'onto'].filter((key) => wish[key] !== undefined)) {
      const index = indexOf(wish[key], controls);
      if (index === undefined)
        return { complaint: masked`the page lists no control ${oneLine(fromCaller(JSON.stringify(wish[key])), 80)}` };
      wish[key] = index;
    }
    const action = Action.safeParse(wish);
    if (!action.success) return { complaint: oneLine(fromCaller(describeIssues(action.error)), 300) };
    actions.push(action.data);
  }
  return { thought: oneLine(fromCaller(envelope.data.thought), 500), actions };
}
