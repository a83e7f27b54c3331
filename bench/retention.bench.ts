import type { Db } from '@/server/database/client';
import { pruneHistory } from '@/server/status/history/prune-history';
import { rollUp } from '@/server/status/history/roll-up';
import { fillProject } from './fill-project';
import { seconds, withBenchRuntime } from './support';

/** 10,000 gives a million finished jobs. */
const ARTICLES = Number(process.env.BENCH_ARTICLES ?? 1000);

/** Removing all but the last day of four weeks' history, as after retention is shortened. */
export default function retention(): Promise<Record<string, number>> {
  return withBenchRuntime({}, async (runtime) => {
    const { db } = runtime;
    await fillProject(runtime, { articles: ARTICLES });
    // Events go in the order of their ids, and the project's first was written just now.
    await db.event.updateMany({ where: { type: 'project.created' }, data: { createdAt: new Date(0) } });
    await rollUp(db);

    let longest = 0;
    async function $transaction(batch: () => Promise<boolean>): Promise<boolean> {
      const start = performance.now();
      return db.$transaction(batch).finally(() => (longest = Math.max(longest, performance.now() - start)));
    }
    const timed = { jobRollupMark: db.jobRollupMark, $transaction } as Db;
    const [jobs, events] = [await db.job.count(), await db.event.count()];
    return {
      retentionSeconds: await seconds(() => pruneHistory(timed, 1)),
      retentionLongestTransactionMs: longest,
      retentionIdleTurnMs: 1000 * (await seconds(() => pruneHistory(db, 1))),
      retentionRemovedJobs: jobs - (await db.job.count()),
      retentionRemovedEvents: events - (await db.event.count()),
    };
  });
}
