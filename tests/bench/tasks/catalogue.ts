// Every task. docs/tasks.md says what a task's fields mean.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

async function tasksOf(set) {
  const files = readdirSync(join(import.meta.dirname, set)).sort();
  const modules = await Promise.all(files.map((file) => import(`./${set}/${file}`)));
  return modules.flatMap(({ tasks }) => tasks.map((task) => ({ kind: 'other', ...task, set })));
}

export const TASKS = [...(await tasksOf('tuned')), ...(await tasksOf('aside'))];
