import type { Db } from '@/server/database/client';
import { claimJobs } from '@worker/queue/claim-jobs';
import { completeJobs, type FinishedJob } from '@worker/queue/complete-jobs';
import type { Stage } from '@worker/queue/stage';
import type { Benchmark } from './main';
import { percentile, seconds, withBenchRuntime } from './support';

const ROUNDS = 200;
const JOBS_A_CLAIM = 50;
const STAGE: Stage = { name: 'transcreation', load: async () => [], run: async () => {}, save: async () => {} };

/** Half of the waiting jobs go first but are not due, as when their project's budget is spent. */
async function fill(db: Db, finished: number, waiting: number): Promise<void> {
  await db.$executeRaw`
    INSERT INTO generation_jobs (project_id, stage, lane, payload, status, finished_at)
    SELECT 1, 'transcreation', 'model', '{}', 'done', now() FROM generate_series(1, ${finished}::integer)`;
  // The planner's statistics date from when nothing was waiting, as they do after a large approval.
  await db.$executeRaw`VACUUM ANALYZE generation_jobs`;
  await db.$executeRaw`
    INSERT INTO generation_jobs (project_id, stage, lane, payload, priority, available_at, dedupe_key, order_key)
    SELECT 1 + n % 2, 'transcreation', 'model', '{}', 10 * (n % 2), now() + (n % 2) * interval '1 hour', n::text, n::text
    FROM generate_series(1, ${waiting}::integer) n`;
}

function timeClaims(name: string, finished: number, waiting: number): Promise<Record<string, number>> {
  return withBenchRuntime({}, async ({ db }) => {
    await fill(db, finished, waiting);
    const claims: number[] = [];
    const commits: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      let jobs: FinishedJob[] = [];
      claims.push(
        await seconds(async () => {
          const claimed = await claimJobs(db, { workerId: 'bench', lane: 'model', limit: JOBS_A_CLAIM });
          jobs = claimed.map((job) => ({ job }) as FinishedJob);
        }),
      );
      if (jobs.length < JOBS_A_CLAIM) throw new Error(`Only ${jobs.length} jobs were claimed.`);
      commits.push(await seconds(() => completeJobs(db, STAGE, jobs)));
    }
    return {
      [`claim.${name}MedianMs`]: 1000 * percentile(claims, 0.5),
      [`claim.${name}P95Ms`]: 1000 * percentile(claims, 0.95),
      [`commit.${name}MedianMs`]: 1000 * percentile(commits, 0.5),
    };
  });
}

const benchmark: Benchmark = async () => ({
  ...(await timeClaims('usual', 100_000, 50_000)),
  ...(await timeClaims('large', 1_000_000, 500_000)),
});
export default benchmark;
