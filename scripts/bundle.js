import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';

/**
 * Bundles the command line with the worker. Each `*.thread.ts` file is an entry of its own, for thread pools.
 * @param {string} root
 */
export async function bundleCommand(root) {
  const outdir = join(root, 'dist/cli');
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: ['cli/main.ts', ...globSync('{cli,worker}/**/*.thread.ts', { cwd: root })],
    entryNames: '[name]',
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // `dependencies` find files beside their own, or are CommonJS that is imported late. The rest is bundled, which halves
    // start-up time and need not be installed with Forge.
    external: [...Object.keys(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).dependencies), 'pg-native'],
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    logLevel: 'warning',
  });
}
