import { setTimeout as sleep } from 'node:timers/promises';
import type { Tx } from '@/server/database/client';
import { queueRelease } from '@/server/publishing/mark-for-release';
import type { Runtime } from '@/server/runtime';
import type { Stage } from '@worker/queue/stage';
import { createBuilders } from '@worker/site/build/builders';
import { mendSites } from '@worker/site/mend-sites';
import { pipelineIsBusy } from '@worker/site/pipeline-is-busy';
import { release } from '@worker/site/release';

const GATHER_MS = 4000;

/** A change to a live page, or a person's request. */
async function isUrgent(db: Tx, projectId: number): Promise<boolean> {
  const [row] = await db.$queryRaw<{ urgent: boolean }[]>`
    SELECT EXISTS (
      SELECT FROM release_marks mark WHERE project_id = ${projectId} AND (kind IN ('release', 'rollback') OR kind = 'page' AND EXISTS (
        SELECT FROM pages page JOIN publication_records r ON r.master_id = page.master_id AND r.page_id = page.id
        WHERE page.id = mark.subject_id AND r.to_run IS NULL))
    ) AS urgent`;
  return row!.urgent;
}

/** While approvals stream in, new pages wait a moment for the next ones. */
async function gather(db: Tx, projectId: number, signal: AbortSignal): Promise<void> {
  const end = Date.now() + GATHER_MS;
  while (Date.now() < end && (await pipelineIsBusy(db, projectId)) && !(await isUrgent(db, projectId))) {
    await sleep(100, undefined, { signal });
  }
}

/** A job without an order key is the midnight alarm, which only queues a release: releases must not overlap. */
export function publicationStage(runtime: Runtime): Stage<'publication', { isAlarm: boolean }, void> {
  const builders = createBuilders(runtime);
  const mending = mendSites(runtime).catch((err: unknown) =>
    runtime.log.warn({ err }, 'the sites could not be checked'),
  );
  return {
    name: 'publication',
    async load(jobs) {
      const alarms = await runtime.db.$queryRaw<{ id: number }[]>`
        SELECT id::float8 FROM generation_jobs WHERE id = ANY(${jobs.map(({ id }) => id)}::bigint[]) AND order_key IS NULL`;
      return jobs.map((job) => ({ isAlarm: alarms.some(({ id }) => id === job.id) }));
    },
    async run({ isAlarm }, job, signal) {
      if (isAlarm) return;
      await gather(runtime.db, job.projectId, signal);
      await release(runtime, builders, job, signal);
    },
    async save(unit, finished) {
      for (const { job, input } of finished) if (input.isAlarm) queueRelease(unit, job.projectId);
    },
    async close() {
      await mending;
      await builders.close();
    },
  };
}
