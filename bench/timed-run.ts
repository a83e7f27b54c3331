import { join } from 'node:path';
import type { Runtime } from '@/server/runtime';
import { launchForge } from '@tests/support/launch-forge';
import { peakUntilExit } from './peak-memory';
import { seconds } from './support';

export const PERMITTED_CALLS = 64;

/** Times `forge run` from a topic to a copied site, and takes its peak memory. */
export async function timeRun(
  { databaseUrl, settings: { home } }: Runtime,
  modelUrl: string,
  articles: number,
): Promise<{ seconds: number; megabytes: number }> {
  const options = ['--articles', `${articles}`, '--yes', '--budget-tokens', '10000000000', '--out', join(home, 'out')];
  const { child, finished } = launchForge(['run', '--topic', 'Home heating', ...options], {
    DATABASE_URL: databaseUrl,
    FORGE_HOME: home,
    FORGE_MODEL: 'openai-compatible:bench',
    FORGE_MODEL_URL: modelUrl,
    WORKER_GLOBAL_SEM: String(PERMITTED_CALLS),
  });
  const peak = peakUntilExit(child);
  const taken = await seconds(() => finished);
  const { code, stdout, stderr } = await finished;
  if (code !== 0) throw new Error(stderr + stdout);
  return { seconds: taken, megabytes: await peak };
}
