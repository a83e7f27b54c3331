import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import getPort from 'get-port';
import { PACKAGE_ROOT } from '@cli/package-root';
import { scratchFolder } from '@tests/support/scratch';

/** Starts the built `forge` command with these settings and no others. */
export function spawnForge(args: string[], variables: Record<string, string>) {
  const child = spawn(process.execPath, [join(PACKAGE_ROOT, 'dist/cli/main.js'), ...args], {
    env: { PATH: process.env.PATH, NODE_ENV: 'production', ...variables },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const finished = new Promise<typeof output & { code: number | null }>((resolve) => {
    child.on('close', (code) => resolve({ ...output, code }));
  });
  return { child, output, finished };
}

/** A real `forge start` on a free port, with a data folder and a database of its own. */
export async function startForge(extra: Record<string, string> = {}) {
  const variables = {
    FORGE_HOME: scratchFolder(),
    PORT: String(await getPort()),
    FORGE_RETRY_DELAYS: '0,0,0',
    ...extra,
  };
  const started = spawnForge(['start'], variables);
  const { child, output, finished } = started;
  await expect
    .poll(() => output.stdout + output.stderr, { timeout: 90_000, intervals: [50] })
    .toContain('Forge is running');
  return {
    ...started,
    variables,
    url: `http://127.0.0.1:${variables.PORT}`,
    setupLink: /\S+\/setup\?\S+/.exec(output.stdout)?.[0],
    async stop() {
      child.kill();
      await finished;
      rmSync(variables.FORGE_HOME, { recursive: true, force: true });
    },
  };
}
