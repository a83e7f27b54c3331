import { POLICY } from '@/domain/actor';
import type { NewJob } from '@/domain/jobs';
import { jsonParameter } from '@/server/database/json-parameter';
import { transact } from '@/server/database/unit-of-work';
import { openRuntime } from '@/server/runtime';
import { readSettings } from '@/server/settings';
import type { Stage } from '@worker/queue/stage';
import { startQueue } from '@worker/queue/start-queue';
import { optimizeOnlyBusyWasm } from '@worker/tune-v8';
import { contend, FAN_OUT, ROW } from './workload.js';

type Step = 'source_content' | 'transcreation' | 'qa';

const job = (stage: Step): NewJob => ({ stage, projectId: 1, payload: { pageId: 1, revisionId: 1 } }) as NewJob;

optimizeOnlyBusyWasm();
await contend(async ({ url, work, roots, finished }) => {
  const size = work === 'drain' ? '2000' : '500';
  const runtime = openRuntime(readSettings({ ...process.env, WORKER_BATCH_SIZE: size, WORKER_GLOBAL_SEM: '800' }), url);
  await transact(runtime.db, POLICY, async (unit) => {
    for (let count = 0; count < roots; count++) unit.enqueue(job(work === 'drain' ? 'qa' : 'source_content'));
  });
  await runtime.db.$executeRaw`ANALYZE`;

  const step = (name: Step, next: NewJob[]): Stage => ({
    name,
    load: async (jobs) => jobs,
    run: async () => (work === 'drain' ? undefined : ROW),
    async save(unit, done) {
      if (work !== 'drain') {
        await unit.tx.$executeRaw`
          INSERT INTO results (body) SELECT json_array_elements_text(${jsonParameter(done.map(({ result }) => result))}::json)`;
      }
      for (const successor of done.flatMap(() => next)) unit.enqueue(successor);
      finished(done.length);
    },
  });
  const stages = [
    step(
      'source_content',
      Array.from({ length: FAN_OUT }, () => job('transcreation')),
    ),
    step('transcreation', [job('qa')]),
    step('qa', []),
  ];
  return {
    start: () => startQueue(runtime, stages),
    unfinished: `SELECT FROM generation_jobs WHERE status IN ('pending', 'running')`,
  };
});
