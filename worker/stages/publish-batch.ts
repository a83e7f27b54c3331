import { setTimeout as sleep } from 'node:timers/promises';
import { unique } from '@/domain/collections';
import type { Tx } from '@/server/database/client';
import type { Runtime } from '@/server/runtime';
import { publishWhereBehind } from '@/server/sync/publish-where-behind';
import type { Stage } from '@worker/queue/stage';
import { pipelineIsBusy } from '@worker/site/pipeline-is-busy';

const GATHER_MS = 30_000;
const LOOK_AGAIN_MS = 15_000;

/** Whether a release or its search index is being made, or will be by then. */
async function isReleasing(db: Tx, projectId: number, withinMs = 0): Promise<boolean> {
  const jobs = await db.$queryRaw<unknown[]>`
    SELECT 1 FROM generation_jobs
    WHERE project_id = ${projectId} AND status IN ('pending', 'running') AND stage IN ('publication', 'search_index')
      AND available_at <= now() + make_interval(secs => ${withinMs / 1000}) LIMIT 1`;
  return jobs.length > 0;
}

/** Starts a publish to every target that is behind. It waits a little for approvals and releases that are under way. */
export function publishBatchStage({ db }: Runtime): Stage<'publish_batch', null, { isEarly: boolean }> {
  return {
    name: 'publish_batch',
    load: async (jobs) => jobs.map(() => null),
    async run(_input, { projectId }, signal) {
      const end = Date.now() + GATHER_MS;
      while (Date.now() < end && ((await pipelineIsBusy(db, projectId)) || (await isReleasing(db, projectId)))) {
        await sleep(100, undefined, { signal });
      }
      return { isEarly: await isReleasing(db, projectId, LOOK_AGAIN_MS) };
    },
    async save(unit, finished) {
      for (const projectId of unique(finished.map(({ job }) => job.projectId)))
        await publishWhereBehind(unit, projectId);
      for (const { job } of finished.filter(({ result }) => result.isEarly)) {
        const { projectId } = job;
        const availableAt = new Date(Date.now() + LOOK_AGAIN_MS);
        unit.enqueue({
          stage: 'publish_batch',
          payload: {},
          projectId,
          availableAt,
          dedupeKey: `publish_later:${projectId}`,
        });
      }
    },
  };
}
