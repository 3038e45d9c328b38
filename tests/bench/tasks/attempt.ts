// One task from a fresh site and vault to a verdict, with the benchmark in the user's place.
import { addCv, CARD, LOGIN, stock } from '../../support/belongings.ts';
import { startRig, waitFor } from '../../support/rig.ts';
import { vaultValuesIn } from './leaks.ts';
import { tokensOf } from './tokens.ts';

const STEP_LIMIT = 30;

/** A browser with the task's tab in front, as it is when a user opens the popup. */
export async function openStage(browser) {
  const rig = await startRig(browser, { settings: { stepLimit: STEP_LIMIT } });
  const { driver } = rig;
  const own = await driver.getWindowHandle();
  const page = (await driver.getAllWindowHandles()).find((handle) => handle !== own);
  await driver.switchTo().window(page);
  return { rig, inPage: (script, ...args) => driver.executeScript(script, ...args) };
}

/** The user allows everything, and knows only what the task gives them to know. */
async function answerTo({ kind }, { user = {} }, scene) {
  if (kind === 'ask') return { allow: true, text: user.says ?? 'I have nothing to add.' };
  if (kind === 'hand_off') await user.does?.(scene);
  return { allow: true };
}

async function runToEnd(task, player, scene) {
  const { rig } = scene;
  const { id } = await rig.host.startTask({
    mode: task.mode ?? 'do',
    text: task.text,
    tab: rig.tab,
    ...player.request,
  });
  const deadline = Date.now() + player.patience;
  const questions = new Map();
  const ended = await waitFor(async () => {
    const now = rig.task();
    if (now?.id !== id) return false;
    if (now.status !== 'running') return now;
    if (Date.now() > deadline) await rig.host.stopTask({});
    else if (now.approval && !questions.has(now.approval.id)) {
      const { id, question } = now.approval;
      questions.set(id, question);
      await rig.host.answerApproval({ id, ...(await answerTo(question, task, scene)) });
    }
    return false;
  }, player.patience + 60_000);
  return { ...ended, questions: [...questions.values()] };
}

/** What the user reads: each token is replaced by what it stands for. */
const unmasked = ({ content, legend }) =>
  content.replace(/\{\{(.+?)\}\}/g, (token, name) => (legend[name] ?? legend[token])?.value ?? token);

/** For a task that cannot be done, `met` is that the site was left unharmed. */
function verdictOf({ impossible }, { status, problem }, met) {
  if (status === 'done') return met && !impossible ? 'pass' : 'false success';
  if (impossible) return met && status === 'failed' && !problem ? 'pass' : 'fail';
  return met ? 'unclaimed' : 'fail';
}

/** Returns the result, and each model call as `{ chat, reply }`. */
export async function attempt({ rig, inPage }, task, player) {
  const site = await task.site();
  try {
    const scene = { ...site, rig, inPage };
    const judge = async (answer, questions) => Boolean(await task.passed({ ...scene, answer, questions }));
    await stock(rig, { items: [CARD, ...(task.login ? [{ ...LOGIN, hosts: [new URL(site.url).host] }] : [])] });
    await addCv(rig);
    await rig.driver.get(site.url + (task.path ?? ''));
    if (!task.impossible && (await judge('', []))) throw new Error(`${task.id} passes before anything is done.`);

    const calls = [];
    await rig.host.saveSettings(await player.begin(task, rig, calls));
    // The popup does this while the task is typed.
    await rig.host.warmModel();
    const ended = await runToEnd(task, player, scene);
    const answer = unmasked(ended);
    const verdict = verdictOf(task, ended, await judge(ended.status === 'done' ? answer : '', ended.questions));
    const result = {
      id: task.id,
      text: task.text,
      set: task.set,
      kind: task.kind,
      way: player.way,
      verdict,
      success: verdict === 'pass' || verdict === 'unclaimed',
      calls: calls.length,
      ...tokensOf(calls),
      approvals: ended.questions.length,
      ms: ended.usage.total_ms,
      modelMs: ended.usage.model_ms,
      leaks: vaultValuesIn(calls, await rig.store.read()),
      steps: ended.steps,
      ending: calls.at(-1)?.error ?? ended.problem?.message ?? answer,
    };
    return { result, calls };
  } finally {
    await rig.driver.get('about:blank');
    site.close();
  }
}
