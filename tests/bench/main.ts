const BENCHMARKS = {
  text: 'personal data found in text',
  pixels: 'personal data covered in screenshots, and how fast',
  forms: 'fields recognised on labelled forms',
  fill: 'the time to fill a form',
  vault: 'what survives kills, rival writers and a full disk',
  step: "Standin's own time for a step",
  tasks: 'tasks on real sites, played by the reference, the relay or a model',
};

/** These take long, so they run only when named. */
const ON_REQUEST = ['tasks'];

const [name, ...args] = process.argv.slice(2);
if (name && !Object.hasOwn(BENCHMARKS, name)) {
  console.error(
    `Usage: npm run bench -- [NAME]\n${Object.entries(BENCHMARKS)
      .map(([key, about]) => `  ${key.padEnd(8)} ${about}`)
      .join('\n')}`,
  );
  process.exit(name === '--help' ? 0 : 1);
}

await import('../support/provision.ts');
for (const each of name ? [name] : Object.keys(BENCHMARKS).filter((key) => !ON_REQUEST.includes(key))) {
  if (!args.includes('--json')) console.log(`\n# ${each}: ${BENCHMARKS[each]}\n`);
  await (await import(`./${each}.ts`)).run(args);
}
process.exit();
