import { type Period, PERIODS } from '@/domain/job-filters';
import type { StageName } from '@/domain/jobs';
import { type Db, Prisma } from '@/server/database/client';

export interface StageFigures {
  stage: StageName;
  done: number;
  /** Passing faults that those jobs met on the way. */
  faults: number;
  /** From a job's last claim to its end. */
  medianSeconds: number;
  p95Seconds: number;
}

export interface Step {
  start: Date;
  done: Partial<Record<StageName, number>>;
}

/** What each stage has finished in a period, in all and step by step. */
export async function stageStatistics(
  db: Db,
  { projectId, period }: { projectId: number; period: Period },
): Promise<{ stages: StageFigures[]; steps: Step[] }> {
  const { steps: count, stepSeconds } = PERIODS[period];
  const stepMs = stepSeconds * 1000;
  const since = new Date((Math.floor(Date.now() / stepMs) - count + 1) * stepMs);
  const finished = Prisma.sql`
    generation_jobs WHERE project_id = ${projectId} AND finished_at >= ${since} AND status IN ('done', 'partial')`;
  const [stages, counts] = await Promise.all([
    db.$queryRaw<StageFigures[]>`
      SELECT stage, done, faults, seconds[1] AS "medianSeconds", seconds[2] AS "p95Seconds" FROM (
        SELECT stage, count(*)::int AS done, sum(attempts)::int AS faults,
          percentile_disc(ARRAY[0.5, 0.95]) WITHIN GROUP (ORDER BY date_part('epoch', finished_at - locked_at)) AS seconds
        FROM ${finished} GROUP BY stage
      ) figures`,
    db.$queryRaw<{ stage: StageName; step: number; done: number }[]>`
      SELECT stage, floor(date_part('epoch', finished_at - ${since}::timestamptz) / ${stepSeconds})::int AS step, count(*)::int AS done
      FROM ${finished} GROUP BY 1, 2`,
  ]);
  const steps = Array.from({ length: count }, (_, at): Step => ({
    start: new Date(since.getTime() + at * stepMs),
    done: {},
  }));
  for (const { stage, step, done } of counts) {
    // The database's clock may be a step ahead of this one.
    const sums = steps[Math.min(step, count - 1)]!.done;
    sums[stage] = (sums[stage] ?? 0) + done;
  }
  return { stages, steps };
}
