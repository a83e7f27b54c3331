import { setTimeout as sleep } from 'node:timers/promises';
import { unique } from '@/domain/collections';
import type { Runtime } from '@/server/runtime';
import { publishWhereBehind } from '@/server/sync/publish-where-behind';
import type { Stage } from '@worker/queue/stage';
import { pipelineIsBusy } from '@worker/site/pipeline-is-busy';

const GATHER_MS = 30_000;

/** Starts a publish to every target that is behind. While approvals stream in it waits, so that they share a commit. */
export function publishBatchStage({ db }: Runtime): Stage<'publish_batch', null, void> {
  return {
    name: 'publish_batch',
    load: async (jobs) => jobs.map(() => null),
    async run(_input, { projectId }, signal) {
      const end = Date.now() + GATHER_MS;
      while (Date.now() < end && (await pipelineIsBusy(db, projectId))) await sleep(100, undefined, { signal });
    },
    async save(unit, finished) {
      for (const projectId of unique(finished.map(({ job }) => job.projectId))) {
        await publishWhereBehind(unit, projectId);
      }
    },
  };
}
