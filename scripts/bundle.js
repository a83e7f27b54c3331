import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const PRELUDE = [
  "import { createRequire as requireFrom } from 'node:module';",
  'const require = requireFrom(import.meta.url);',
  // As in Node 21 and later. Without it, pg loads all of `fetch` to see where it runs.
  "globalThis.navigator ??= { userAgent: 'Node.js' };",
].join(' ');

/**
 * Bundles the command line with the worker, and the thread that renders large releases.
 * @param {string} root
 */
export async function bundleCommand(root) {
  const outdir = join(root, 'dist/cli');
  rmSync(outdir, { recursive: true, force: true });
  /** @type {import('esbuild').BuildOptions} */
  const common = {
    absWorkingDir: root,
    outdir,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // `dependencies` find files beside their own, or are CommonJS that is imported late. The rest is bundled, which halves
    // start-up time and need not be installed with Forge.
    external: [...Object.keys(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).dependencies), 'pg-native'],
    banner: { js: PRELUDE },
    logLevel: 'warning',
  };
  await Promise.all([
    build({ ...common, entryPoints: ['cli/main.ts'], splitting: true }),
    build({
      ...common,
      entryPoints: ['worker/site/build/build.thread.ts'],
      // Prisma's client would double the time that a thread takes to start.
      alias: { '@/server/database/client': './worker/site/build/sql-alone.ts' },
    }),
  ]);
}
