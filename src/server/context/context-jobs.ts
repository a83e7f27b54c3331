import type { ContextStage } from '@/domain/context/jobs';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { oneAtATime } from '@/server/queue/one-at-a-time';
import { addToHistory } from '@/server/sync/start-sync';
import { NEEDS_A_PERSON, UNFINISHED } from '@/server/work/unfinished-jobs';

export interface JobState {
  isWorking: boolean;
  /** Why it waits, or why it stopped. */
  message: string | null;
}

/** Adds an entry about `subject` to the sync history, and queues its job in place of one that is blocked. */
export async function queueContextJob(
  unit: Unit,
  projectId: number,
  stage: ContextStage,
  subject: string,
): Promise<void> {
  await addToHistory(unit, projectId, stage, [{ connectionName: subject, stage }]);
  await unit.tx.job.updateMany({
    where: { projectId, stage, ...NEEDS_A_PERSON },
    data: { resolvedAt: new Date() },
  });
  unit.enqueue({ stage, projectId, payload: {}, ...oneAtATime(`${stage}:${projectId}`) });
}

export async function stateOfJob(tx: Tx, projectId: number, stage: ContextStage): Promise<JobState> {
  const job = await tx.job.findFirst({
    where: { projectId, stage, ...UNFINISHED },
    orderBy: { id: 'desc' },
  });
  return { isWorking: !!job && job.status !== 'blocked', message: job?.errorMessage ?? null };
}

export async function queueGlossarySync(unit: Unit, projectId: number): Promise<void> {
  if (await unit.tx.deeplAccount.count({ where: { projectId } }))
    await queueContextJob(unit, projectId, 'glossary_sync', 'DeepL');
}
