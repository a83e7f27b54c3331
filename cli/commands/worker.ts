import { watchForShutdown } from '@cli/shutdown';
import { withRuntime } from '@cli/with-runtime';
import { readSettings } from '@/server/settings';
import { startWorker } from '@worker/main';

/** Said at any log level, since scripts wait for it. */
const RUNNING = 'The worker is running.';

export async function worker(): Promise<void> {
  const shutdown = watchForShutdown();
  await withRuntime(readSettings(), async (runtime) => {
    const running = await startWorker(runtime);
    if (process.stderr.isTTY) console.error(RUNNING);
    else runtime.log.child({}, { level: 'info' }).info(RUNNING);
    await shutdown.requested;
    await running.stop(shutdown.deadline);
  });
}
