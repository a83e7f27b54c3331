import { checkAddress } from '@cli/console/check-address';
import { startConsole } from '@cli/console/start-console';
import { type Shutdown, watchForShutdown } from '@cli/shutdown';
import { withRuntime } from '@cli/with-runtime';
import { UserError } from '@/domain/errors';
import { issueSetupLink } from '@/server/accounts/setup-link';
import type { Runtime } from '@/server/runtime';
import { readSettings } from '@/server/settings';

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
    if (!shutdown.signal.aborted) await serve(runtime, shutdown);
  });
}

async function serve(runtime: Runtime, shutdown: Shutdown): Promise<void> {
  const setupLink = await issueSetupLink(runtime);
  // The worker's code is loaded while the console's process starts.
  const screens = startConsole(runtime);
  const worker = import('@worker/main').then(({ startWorker }) => startWorker(runtime));
  try {
    const [{ lost }] = await Promise.all([screens, worker]);
    console.log(`Forge is running at ${runtime.settings.consoleUrl} (Ctrl-C stops it).`);
    if (setupLink) console.log(`\nCreate the first administrator with this one-time link:\n\n  ${setupLink}\n`);
    await Promise.race([shutdown.requested, lost]);
  } finally {
    await Promise.allSettled([screens.then((one) => one.stop()), worker.then((one) => one.stop(shutdown.deadline))]);
  }
}
