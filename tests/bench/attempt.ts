import { waitFor } from '../support/rig.ts';

/** Runs a task from the popup, allowing whatever it asks. `passed` judges by the site's state, or by the answer. */
export async function attempt(rig, { mode = 'Do', url, text, passed, onApproval = () => {} }) {
  await rig.open(url);
  await rig.host.clearTask();
  await waitFor(() => !rig.task());
  await rig.ui.start(text, mode);
  const asked = new Set();
  const task = await waitFor(async () => {
    const now = rig.task();
    if (now?.approval && !asked.has(now.approval.id)) {
      asked.add(now.approval.id);
      onApproval(now.approval.question);
      await rig.ui.press('Allow');
    }
    return now && now.status !== 'running' && now;
  }, 3_600_000);

  const { model_calls, total_ms, model_ms } = task.usage;
  const ok = Boolean(await passed(task));
  const verdict = ok && task.status === 'done' ? 'pass' : task.status === 'done' ? 'FALSE SUCCESS' : 'fail';
  const own = asked.size ? `${asked.size} approvals` : `${((total_ms - model_ms) / 1000).toFixed(1)} s of it Standin's`;
  console.log(`${verdict}: ${mode} "${text}": ${model_calls} calls, ${(total_ms / 1000).toFixed(1)} s, ${own}`);
  for (const { thought, calls } of task.steps)
    console.log(`    ${calls.map(({ title, ok }) => `${title}${ok ? '' : ' ✗'}`).join('; ')} (${thought})`);
  console.log(`    ${task.problem?.message ?? task.content}`.slice(0, 200));
  return verdict;
}
