import { type QualityFilter, QUALITY_PERIODS } from '@/domain/qa/quality-filter';
import type { CheckName, Severity, Verdict } from '@/domain/qa/report';
import { type Db, Prisma } from '@/server/database/client';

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

/** Counts every revision that was checked, so a text that failed and was redone counts twice. */
export async function qualityStatistics(
  db: Db,
  { projectId, period, language, model }: QualityFilter,
): Promise<QualityStatistics> {
  const results = Prisma.sql`
    SELECT result.id, result.language, result.verdict, result.findings,
      CASE WHEN revision.author_kind = 'model' THEN result.author_name END AS model
    FROM qa_results result JOIN generated_contents revision ON revision.id = result.revision_id
    WHERE result.project_id = ${projectId} AND result.created_at > now() - make_interval(days => ${QUALITY_PERIODS[period].days})`;
  const findings = Prisma.sql`
    SELECT result.id, result.language, finding.*
    FROM (${results}) result, jsonb_to_recordset(findings) AS finding("check" text, severity text, message text)
    WHERE findings <> '[]' AND language = coalesce(${language ?? null}, language)
      AND (${model ?? null}::text IS NULL OR model = ${model ?? null})`;
  const [verdicts, checks, commonest] = await Promise.all([
    db.$queryRaw<VerdictCount[]>`
      SELECT language, model, verdict::text, count(*)::integer FROM (${results}) result GROUP BY language, model, verdict`,
    db.$queryRaw<QualityStatistics['checks']>`
      SELECT "check", count(*) FILTER (WHERE holds)::integer AS held, count(*) FILTER (WHERE NOT holds)::integer AS warned
      FROM (SELECT "check", bool_or(severity <> 'warning') AS holds FROM (${findings}) finding GROUP BY id, "check") texts
      GROUP BY "check" ORDER BY count(*) DESC, "check"`,
    // Findings are of one kind if they differ only in what they quote and count.
    db.$queryRaw<FindingCount[]>`
      SELECT "check", severity, count(DISTINCT id)::integer AS count, min(message) AS example,
        array_agg(DISTINCT language) AS languages
      FROM (${findings}) finding
      GROUP BY "check", severity, regexp_replace(message, '“.*”|[0-9,]+|: .*|s\\M', '', 'g')
      ORDER BY count DESC, example LIMIT 12`,
  ]);
  return { verdicts, checks, commonest };
}
