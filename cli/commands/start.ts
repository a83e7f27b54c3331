import { checkAddress } from '@cli/console/check-address';
import { startConsole } from '@cli/console/start-console';
import { type Shutdown, watchForShutdown } from '@cli/shutdown';
import { withRuntime } from '@cli/with-runtime';
import { UserError } from '@/domain/errors';
import { issueSetupLink } from '@/server/accounts/setup-link';
import type { Runtime } from '@/server/runtime';
import { readSettings } from '@/server/settings';
import { startWorker } from '@worker/main';

export async function start({ port, host }: { port?: string; host?: string }): Promise<void> {
  if (port !== undefined && !(/^[1-9]\d*$/.test(port) && Number(port) < 65_536)) {
    throw new UserError('--port is not valid; set it to a whole number from 1 to 65535.');
  }
  const settings = readSettings({
    ...process.env,
    PORT: port ?? process.env.PORT,
    FORGE_HOST: host ?? process.env.FORGE_HOST,
  });
  await checkAddress(settings);
  const shutdown = watchForShutdown();
  await withRuntime(settings, async (runtime) => {
    if (shutdown.signal.aborted) return;
    const worker = await startWorker(runtime);
    await serveConsole(runtime, shutdown).finally(() => worker.stop(shutdown.deadline));
  });
}

async function serveConsole(runtime: Runtime, shutdown: Shutdown): Promise<void> {
  const setupLink = await issueSetupLink(runtime);
  const running = await startConsole(runtime);
  console.log(`Forge is running at ${runtime.settings.consoleUrl} (Ctrl-C stops it).`);
  if (setupLink) console.log(`\nCreate the first administrator with this one-time link:\n\n  ${setupLink}\n`);
  await Promise.race([shutdown.requested, running.lost]);
  await running.stop();
}
