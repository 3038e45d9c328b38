// Installs missing programs with whichever package manager the machine has.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { Failure } from '@standin/core/failure';
import which from 'which';
import { TOOLS } from './paths.ts';
import { findProgram, type Program } from './programs.ts';

type Manager = 'conda' | 'apt-get' | 'dnf' | 'pacman' | 'brew' | 'winget' | 'curl' | 'cargo';

/** For each program, its package under each manager, in order of preference. */
const PACKAGES: Record<Program, Partial<Record<Manager, string>>> = {
  firefox: {
    'apt-get': 'firefox-esr',
    dnf: 'firefox',
    pacman: 'firefox',
    brew: 'firefox',
    winget: 'Mozilla.Firefox',
    conda: 'firefox',
  },
  chromium: {
    'apt-get': 'chromium',
    dnf: 'chromium',
    pacman: 'chromium',
    brew: 'google-chrome',
    winget: 'Google.Chrome',
  },
  chromedriver: { 'apt-get': 'chromium-driver', dnf: 'chromedriver', pacman: 'chromium', brew: 'chromedriver' },
  geckodriver: { conda: 'geckodriver', pacman: 'geckodriver', brew: 'geckodriver', cargo: 'geckodriver' },
  age: { 'apt-get': 'age', dnf: 'age', pacman: 'age', brew: 'age', winget: 'FiloSottile.age', conda: 'age' },
  ollama: { brew: 'ollama', winget: 'Ollama.Ollama', conda: 'ollama=*=cpu*', curl: 'https://ollama.com/install.sh' },
};

export interface Machine {
  has(command: string): boolean;
  isRoot: boolean;
}

const thisMachine: Machine = {
  has: (command) => which.sync(command, { nothrow: true }) !== null,
  isRoot: process.getuid?.() === 0,
};

function commandsFor(
  manager: Manager,
  name: string,
  program: Program,
  { has, isRoot }: Machine,
): string[][] | undefined {
  const tool = manager === 'conda' ? ['micromamba', 'mamba', 'conda'].find(has) : [manager].find(has);
  if (!tool) return undefined;
  const admin = isRoot ? [] : ['sudo'];
  const folder = join(TOOLS, program);
  return {
    conda: [[tool, 'create', '--yes', '--quiet', '--prefix', folder, '--override-channels', '-c', 'conda-forge', name]],
    'apt-get': [
      [...admin, tool, 'update', '-qq'],
      [...admin, tool, 'install', '-y', '-qq', name],
    ],
    dnf: [[...admin, tool, 'install', '-y', name]],
    pacman: [[...admin, tool, '-S', '--noconfirm', name]],
    brew: [[tool, 'install', name]],
    winget: [[tool, 'install', '--exact', '--id', name]],
    cargo: [[tool, 'install', '--locked', '--root', folder, name]],
    curl: [['sh', '-c', `curl -fsSL ${name} | sh`]],
  }[manager];
}

/** Each way to install a program here, best first. With `gpu`, a build that is for the CPU alone is left out. */
export function waysToInstall(program: Program, gpu = false, machine = thisMachine): string[][][] {
  const packages = Object.entries(PACKAGES[program]) as [Manager, string][];
  return packages
    .filter(([, name]) => !(gpu && name.includes('cpu')))
    .flatMap(([manager, name]) => {
      const commands = commandsFor(manager, name, program, machine);
      return commands ? [commands] : [];
    });
}

export const describeWay = (commands: string[][]): string => commands.map((words) => words.join(' ')).join(' && ');

/** Returns the program's path. Each command is printed before it runs. */
export function provide(program: Program, gpu = false): string {
  for (const commands of findProgram(program) ? [] : waysToInstall(program, gpu)) {
    console.error(`Installing ${program}: ${describeWay(commands)}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    commands.every(
      ([command = '', ...args]) =>
        spawnSync(command, args, { env, stdio: ['inherit', 'ignore', 'inherit'] }).status === 0,
    );
    if (findProgram(program)) break;
  }
  const path = findProgram(program);
  if (!path)
    throw new Failure(
      'browser_missing',
      `${program} is missing and could not be installed. Install it yourself, or set STANDIN_${program.toUpperCase()} to its path.`,
    );
  return path;
}
