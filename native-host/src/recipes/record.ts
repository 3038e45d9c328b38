import { masked } from '@standin/core/text';
import type { Ending, Stage } from '../agent/run.ts';

/** Notes what the user does in the tab, until they say that they are done. */
export async function record({ session, show, trail }: Stage): Promise<Ending> {
  const see = async () => trail.saw(await session.see({ budget: Infinity, interactive: true, picture: false }));
  await see();
  show.step(masked``, false);
  let count = 0;
  await session.witness((action, view) => {
    const { action: name, ...args } = action;
    trail.saw(view);
    trail.add(action);
    show.call({ name, arguments: args, title: session.titleOf(action) })(masked`Done.`, true);
    count++;
  });
  await see();
  return count
    ? { success: true, content: masked`Recorded. Give it a name to save it.` }
    : { success: false, content: masked`Nothing was done in the tab, so there is no recipe.` };
}
