import { watchForShutdown } from '@cli/shutdown';
import { withRuntime } from '@cli/with-runtime';
import { readSettings } from '@/server/settings';
import { startWorker } from '@worker/main';

export async function worker(): Promise<void> {
  const shutdown = watchForShutdown();
  await withRuntime(readSettings(), async (runtime) => {
    const running = await startWorker(runtime);
    console.error('The worker is running.');
    await shutdown.requested;
    await running.stop(shutdown.deadline);
  });
}
