import type { Runtime } from '@/server/runtime';
import { readRepository } from '@worker/delivery/git/read-repository';
import { openWorkingCopy } from '@worker/delivery/git/working-copy';
import { messageStage } from '@worker/delivery/message-stage';
import type { Stage } from '@worker/queue/stage';

/** Reads every file of the repository, or every source file. */
export function syncStartStage(runtime: Runtime): Stage {
  return messageStage<'git'>(runtime, 'sync_start', async (task) => {
    const isSourceOnly = task.types.every((type) => type === 'source_sync');
    await readRepository(task, await openWorkingCopy(task), isSourceOnly ? 'source' : 'full');
  });
}

/** Reads what has changed since the last commit that was read. */
export function repoPushSyncStage(runtime: Runtime): Stage {
  return messageStage<'git'>(runtime, 'repo_push_sync', async (task) => {
    if (!(await readRepository(task, await openWorkingCopy(task), 'incremental'))) await task.step('unchanged');
  });
}
