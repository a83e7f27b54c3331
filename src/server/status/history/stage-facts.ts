import { Prisma } from '@/server/database/client';
import { HAS_ENDED } from '@/server/models/spend';
import { isUnrolled, isUnrolledJob, jobsRolledUntil } from './marks';

const MINUTE = 60;
const HOUR = 3600;
/** Roll-ups by the minute serve the last hour only. */
export const OLDEST_MINUTE = Prisma.sql`now() - interval '2 hours'`;

/** What these finished jobs add to `stage_rollups`, by the minute. Each also counts where it was queued, which gives depth. */
export function jobFacts(jobs: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT project_id, date_bin('1 minute', at, 'epoch') AS starts_at, stage, fact, code, band,
      count(*)::float8 AS count, sum(retries)::float8 AS retries, sum(seconds) AS seconds
    FROM ${jobs} job, LATERAL (
      SELECT status IN ('done', 'partial') AS is_done, greatest(date_part('epoch', finished_at - locked_at), 0) AS took
    ) run, LATERAL (VALUES
      (least(created_at, finished_at), 'queued', '', 0, 0, 0),
      (finished_at, CASE WHEN is_done THEN 'done' ELSE status::text END,
        CASE WHEN status = 'blocked' THEN coalesce(error_code, '') ELSE '' END,
        CASE WHEN is_done THEN floor(ln(greatest(1000 * took, 1)) / ln(1.1::float8))::integer ELSE 0 END, attempts, took)
    ) facts (at, fact, code, band, retries, seconds)
    GROUP BY 1, 2, 3, 4, 5, 6`;
}

export function tokenFacts(calls: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    SELECT project_id, date_bin('1 minute', created_at, 'epoch') AS starts_at, stage, 'tokens' AS fact, '' AS code, 0 AS band,
      sum(input_tokens + output_tokens)::float8 AS count, 0 AS retries, 0 AS seconds
    FROM ${calls} calls GROUP BY 1, 2, 3`;
}

export function addStageFacts(facts: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO stage_rollups AS kept
    SELECT project_id, step, date_bin(make_interval(secs => step), starts_at, 'epoch'), stage, fact, code, band,
      sum(count), sum(retries), sum(seconds)
    FROM (${facts}) facts, unnest(${[MINUTE, HOUR]}::integer[]) step
    WHERE step = ${HOUR} OR starts_at >= ${OLDEST_MINUTE}
    GROUP BY 1, 2, 3, 4, 5, 6, 7
    ON CONFLICT ON CONSTRAINT stage_rollups_pkey DO UPDATE
    SET count = kept.count + excluded.count, retries = kept.retries + excluded.retries, seconds = kept.seconds + excluded.seconds`;
}

export interface Span {
  projectId: number;
  /** A whole number of steps since 1970. */
  since: Date;
  stepSeconds: number;
}

/** A subquery: a project's facts up to this moment, in steps no longer than those asked for. */
export function stageFacts({ projectId, since, stepSeconds }: Span): Prisma.Sql {
  return Prisma.sql`(
    SELECT * FROM (
      SELECT project_id, starts_at, stage, fact, code, band, count, retries, seconds FROM stage_rollups
      WHERE project_id = ${projectId} AND step_seconds = ${stepSeconds < HOUR ? MINUTE : HOUR}
      UNION ALL ${jobFacts(Prisma.sql`(SELECT * FROM generation_jobs WHERE ${isUnrolledJob(projectId)} AND finished_at >= ${since})`)}
      UNION ALL ${tokenFacts(unrolledCalls(projectId))}
    ) facts WHERE starts_at >= ${since})`;
}

/** A subquery: a project's ended calls that the roll-ups lack. */
export function unrolledCalls(projectId: number): Prisma.Sql {
  // Fenced, or the planner may start from a project that its statistics take for empty.
  return Prisma.sql`(
    SELECT * FROM (SELECT * FROM model_calls WHERE ${isUnrolled('model_calls')} OFFSET 0) unrolled
    WHERE project_id = ${projectId} AND ${HAS_ENDED})`;
}

/** A subquery: spans of time (`since`, `until`) that hold all of a stage's finished jobs, the latest first. */
export function activeSpans(projectId: number, stage: string): Prisma.Sql {
  const mark = jobsRolledUntil(projectId);
  return Prisma.sql`
    SELECT ${mark} AS since, 'infinity'::timestamptz AS until
    UNION ALL
    SELECT starts_at, least(starts_at + interval '1 hour', ${mark}) FROM stage_rollups
    WHERE project_id = ${projectId} AND step_seconds = ${HOUR} AND stage = ${stage} AND fact IN ('done', 'blocked', 'cancelled')
    GROUP BY starts_at
    ORDER BY since DESC OFFSET 0`;
}
