import { rmSync } from 'node:fs';
import { expect } from '@playwright/test';
import getPort from 'get-port';
import { launchForge } from '@tests/support/launch-forge';
import { scratchFolder } from '@tests/support/scratch';

/** A real `forge start` on a free port, with a data folder and a database of its own. */
export async function startForge(extra: Record<string, string> = {}) {
  const variables = {
    FORGE_HOME: scratchFolder(),
    PORT: String(await getPort()),
    FORGE_RETRY_DELAYS: '0,0,0',
    ...extra,
  };
  const started = launchForge(['start'], variables);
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
