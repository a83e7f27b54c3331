import { type QualityFilter, QUALITY_PERIODS } from '@/domain/qa/quality-filter';
import type { CheckName, Severity, Verdict } from '@/domain/qa/report';
import { type Db, Prisma } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { isUnrolled } from '@/server/status/history/marks';
import { qaFacts } from '@/server/status/history/qa-facts';

/** How many texts of one language and writer had one verdict. `model` is null for people's texts. */
export interface VerdictCount {
  language: string;
  model: string | null;
  verdict: Verdict;
  count: number;
}

/** In how many texts one kind of finding was made. */
export interface FindingCount {
  check: CheckName;
  severity: Severity;
  count: number;
  example: string;
  languages: string[];
}

export interface QualityStatistics {
  verdicts: VerdictCount[];
  checks: { check: CheckName; held: number; warned: number }[];
  commonest: FindingCount[];
}

const DAY_MS = 86_400_000;

/** Counts every revision by its first check, so a text that failed and was redone counts twice. */
export async function qualityStatistics(
  db: Db,
  { projectId, period, language, model }: QualityFilter,
): Promise<QualityStatistics> {
  const since = new Date(Date.now() - QUALITY_PERIODS[period].days * DAY_MS);
  const firstWholeDay = new Date(Math.ceil(since.getTime() / DAY_MS) * DAY_MS);
  const results = Prisma.sql`(
    SELECT * FROM qa_results WHERE project_id = ${projectId} AND created_at > ${since} AND created_at < ${firstWholeDay}
    UNION ALL
    SELECT * FROM (SELECT * FROM qa_results WHERE ${isUnrolled('qa_results')} OFFSET 0) unrolled
    WHERE project_id = ${projectId} AND created_at >= ${firstWholeDay})`;
  const [statistics] = await jsonRows<QualityStatistics>(
    db,
    Prisma.sql`
      WITH facts AS (
        SELECT * FROM qa_rollups WHERE project_id = ${projectId} AND day >= ${firstWholeDay}::date
        UNION ALL (${qaFacts(results)})
      ), chosen AS (
        SELECT * FROM facts WHERE language = coalesce(${language ?? null}, language) AND model = coalesce(${model ?? null}, model)
      )
      SELECT ARRAY(SELECT to_json(counted) FROM (
        SELECT language, nullif(model, '') AS model, grade AS verdict, sum(count) AS count
        FROM facts WHERE fact = 'verdict' GROUP BY 1, 2, 3
      ) counted) AS verdicts, ARRAY(SELECT to_json(counted) FROM (
        SELECT check_name AS "check", coalesce(sum(count) FILTER (WHERE grade = 'held'), 0) AS held,
          coalesce(sum(count) FILTER (WHERE grade = 'warned'), 0) AS warned
        FROM chosen WHERE fact = 'check' GROUP BY 1 ORDER BY sum(count) DESC, 1
      ) counted) AS checks, ARRAY(SELECT to_json(counted) FROM (
        SELECT check_name AS "check", grade AS severity, sum(count) AS count, min(example) AS example,
          array_agg(DISTINCT language) AS languages
        FROM chosen WHERE fact = 'finding' GROUP BY 1, 2, pattern ORDER BY 3 DESC, 4 LIMIT 12
      ) counted) AS commonest`,
  );
  return statistics!;
}
