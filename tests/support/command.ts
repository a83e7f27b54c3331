import { onTestFinished } from 'vitest';
import type { Runtime } from '@/server/runtime';
import { launchForge } from './launch-forge';

/** Starts `forge`, and stops it when the test ends. */
export function spawnForge(args: string[], variables: Record<string, string> = {}) {
  const started = launchForge(args, variables);
  onTestFinished(async () => {
    started.child.kill();
    await started.finished;
  });
  return started;
}

export function runForge(args: string[], variables: Record<string, string> = {}) {
  return spawnForge(args, variables).finished;
}

/** The settings that point a command at a test's database and data folder. */
export function variablesOf(runtime: Runtime) {
  return { DATABASE_URL: runtime.databaseUrl, FORGE_HOME: runtime.settings.home, FORGE_RETRY_DELAYS: '0,0,0' };
}
