// Brings a checkout up to date. It runs before anything is installed, so it uses Node's own modules only.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rivalIn, withLock } from './checkout-lock.js';

export const root = fileURLToPath(new URL('..', import.meta.url));
const LOCK = join(root, '.checkout-lock');

/**
 * Runs a program in the checkout, and exits if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, stdout?: number }} [options] Output goes to standard error unless told.
 */
export function run(program, args, { env = {}, stdout = 2 } = {}) {
  const { status } = spawnSync(program, args, {
    cwd: root,
    stdio: ['ignore', stdout, 2],
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', CHECKPOINT_DISABLE: '1', ...env },
  });
  if (status === 0) return;
  console.error(`"${[program, ...args].join(' ')}" failed; mend what it reports above and run the command again.`);
  process.exit(1);
}

/**
 * Runs npm in a folder, even below a global install, whose options it would inherit.
 * @param {string[]} args
 * @param {string} folder
 * @param {Record<string, string>} [env]
 */
export function npm(args, folder, env) {
  run('npm', [...args, '--no-global', `--prefix=${folder}`, '--no-audit', '--no-fund'], { env });
}

/** @param {string} name */
export const tool = (name) => join(root, 'node_modules/.bin', name);

/** Named one by one, since Next's tracer also copies any file of the checkout that a run-time path might mean. */
const CONSOLE_PARTS = {
  '.next/standalone/server.js': 'server.js',
  '.next/standalone/package.json': 'package.json',
  '.next/standalone/.next': '.next',
  '.next/standalone/node_modules': 'node_modules',
  '.next/static': '.next/static',
  public: 'public',
};

/** @type {Record<string, { inputs: string[], stamp: string, build: () => void | Promise<void> }>} */
const TARGETS = {
  client: {
    inputs: ['prisma/schema'],
    stamp: 'src/generated/.stamp',
    // Generating needs no schema engine; naming any executable stops Prisma from downloading one.
    build: () =>
      run(tool('prisma'), ['generate', '--no-hints'], { env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath } }),
  },
  command: {
    inputs: ['cli', 'worker', 'src/domain', 'src/server', 'prisma/schema', 'scripts/bundle.js'],
    stamp: 'dist/cli/.stamp',
    build: async () => (await import('./bundle.js')).bundleCommand(root),
  },
  console: {
    inputs: ['src', 'public', 'next.config.ts'],
    stamp: 'dist/console/.stamp',
    build: () => {
      run(tool('next'), ['build']);
      rmSync(join(root, 'dist/console'), { recursive: true, force: true });
      for (const [from, to] of Object.entries(CONSOLE_PARTS)) {
        // `npm pack` drops symbolic links.
        cpSync(join(root, from), join(root, 'dist/console', to), { recursive: true, dereference: true });
      }
    },
  },
};

/** @param {string[]} inputs */
function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const input of [...inputs, 'package-lock.json'].map((name) => join(root, name))) {
    const names = statSync(input).isDirectory() ? readdirSync(input, { recursive: true, encoding: 'utf8' }) : [''];
    for (const name of names.toSorted()) {
      if (statSync(join(input, name)).isFile()) hash.update(name).update(readFileSync(join(input, name)));
    }
  }
  return hash.digest('hex');
}

/** @param {string[]} names The targets that are wanted; all of them if empty. */
function* outdated(names) {
  for (const [name, target] of Object.entries(TARGETS)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const stamp = join(root, target.stamp);
    // Taken in turn, since one target's output is the next one's input.
    const wanted = fingerprint(target.inputs);
    if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) yield { name, target, stamp, wanted };
  }
}

/** @param {string[]} names The targets to build, where their inputs have changed; all of them if empty. */
export function build(names) {
  return withLock(LOCK, async () => {
    for (const { name, target, stamp, wanted } of outdated(names)) {
      console.error(`Building the ${name}…`);
      await target.build();
      mkdirSync(join(stamp, '..'), { recursive: true });
      writeFileSync(stamp, wanted);
    }
  });
}

function packagesAreInstalled() {
  /** @type {{ dependencies: Record<string, string>, devDependencies: Record<string, string> }} */
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return Object.entries({ ...manifest.dependencies, ...manifest.devDependencies }).every(([name, version]) => {
    const installed = join(root, 'node_modules', name, 'package.json');
    return existsSync(installed) && JSON.parse(readFileSync(installed, 'utf8')).version === version;
  });
}

/**
 * A checkout that is up to date is not written to, so any user may run it.
 * @param {string[]} targets
 */
export async function prepareCheckout(targets) {
  if (!rivalIn(LOCK) && packagesAreInstalled() && outdated(targets).next().done) return;
  await withLock(LOCK, async () => {
    if (!packagesAreInstalled()) {
      console.error('Installing packages…');
      npm(['ci', '--include=dev'], root, { FORGE_BUILD: targets.join(' ') });
    }
    await build(targets);
  });
}
