import { lockSource } from '@/server/sources/source';
import { startCrawl } from '@/server/sources/start-crawl';
import { sourceRemoved } from '@worker/crawl/steps';
import type { Stage } from '@worker/queue/stage';
import type { Services } from '@worker/services';

/** Starts a source's crawl when it is due, and queues its own successor. */
export function sourceScheduleStage({ db }: Services): Stage<'source_schedule', null, null> {
  return {
    name: 'source_schedule',

    async load(jobs) {
      const sources = await db.source.findMany({ where: { id: { in: jobs.map((job) => job.payload.sourceId) } } });
      const ids = new Set(sources.map(({ id }) => id));
      return jobs.map((job) => (ids.has(job.payload.sourceId) ? null : sourceRemoved()));
    },

    run: async () => null,

    async save(unit, finished) {
      for (const { job } of finished.toSorted((a, b) => a.job.payload.sourceId - b.job.payload.sourceId)) {
        const source = await lockSource(unit.tx, job.projectId, job.payload.sourceId);
        if (source.intervalMinutes) await startCrawl(unit, source);
      }
    },
  };
}
