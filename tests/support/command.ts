import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { PACKAGE_ROOT } from '@cli/package-root';
import type { Runtime } from '@/server/runtime';

/** Starts the built `forge` command with these settings and no others. */
export function spawnForge(args: string[], variables: Record<string, string> = {}) {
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
  onTestFinished(async () => {
    child.kill();
    await finished;
  });
  return { child, output, finished };
}

export function runForge(args: string[], variables: Record<string, string> = {}) {
  return spawnForge(args, variables).finished;
}

/** The settings that point a command at a test's database and data folder. */
export function variablesOf(runtime: Runtime) {
  return { DATABASE_URL: runtime.databaseUrl, FORGE_HOME: runtime.settings.home, FORGE_RETRY_DELAYS: '0,0,0' };
}
