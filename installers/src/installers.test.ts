import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { describeWay, waysToInstall } from './provision.ts';
import { planRegistration } from './registration.ts';

const system = {
  platform: 'linux',
  userHome: '/home/u',
  dataHome: '/home/u/data',
  node: '/bin/node',
  hostScript: '/app/host.js',
};
const manifests = (changes) =>
  planRegistration({ ...system, ...changes })
    .files.slice(1)
    .map(({ path }) => path.replace('/standin.host.json', ''));

test('each system has the host where its browsers look', () => {
  expect(manifests({ configHome: '/cfg' })).toEqual([
    '/home/u/.mozilla/native-messaging-hosts',
    '/cfg/chromium/NativeMessagingHosts',
    '/cfg/google-chrome/NativeMessagingHosts',
  ]);
  expect(manifests({ platform: 'darwin' })).toEqual(
    ['Mozilla', 'Chromium', 'Google/Chrome'].map(
      (name) => `/home/u/Library/Application Support/${name}/NativeMessagingHosts`,
    ),
  );
  expect(planRegistration({ ...system, platform: 'win32', dataHome: 'C:\\data' }).registry[0]).toEqual({
    key: 'HKCU\\Software\\Mozilla\\NativeMessagingHosts\\standin.host',
    value: 'C:\\data\\Mozilla\\standin.host.json',
  });
});

test('the launcher takes any path as it is', () => {
  const hostScript = `/it's a "$HOME" \`path\``;
  const [{ text }] = planRegistration({ ...system, node: '/bin/echo', hostScript }).files;
  expect(execFileSync('sh', ['-c', text], { encoding: 'utf8' })).toBe(`${hostScript}\n`);
});

test('a program is installed by a manager that the machine has', () => {
  const first = (program, gpu, tools) =>
    waysToInstall(program, gpu, { has: (tool) => tools.includes(tool), isRoot: false }).map(describeWay)[0];
  expect(first('firefox', false, ['apt-get'])).toBe(
    'sudo apt-get update -qq && sudo apt-get install -y -qq firefox-esr',
  );
  expect(first('ollama', false, ['micromamba', 'curl'])).toMatch(/^micromamba create .* ollama=\*=cpu\*$/);
  expect(first('ollama', true, ['micromamba', 'curl'])).toContain('ollama.com/install.sh');
  expect(first('firefox', false, [])).toBeUndefined();
});
