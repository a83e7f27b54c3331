import { Prisma } from '@/server/database/client';

/** What these results add to `qa_rollups`. Findings are of one kind if they differ only in what they quote and count. */
export function qaFacts(results: Prisma.Sql): Prisma.Sql {
  const findings = Prisma.sql`jsonb_to_recordset(findings) AS finding("check" text, severity text, message text)`;
  return Prisma.sql`
    WITH result AS MATERIALIZED (
      SELECT id, project_id, (created_at AT TIME ZONE 'UTC')::date AS day, language, verdict, findings,
        coalesce((SELECT result.author_name FROM generated_contents WHERE id = revision_id AND author_kind = 'model'), '') AS model
      FROM ${results} result
    )
    SELECT project_id, day, language, model, fact, check_name, grade, pattern, min(example) AS example, count(*)::integer AS count
    FROM (
      SELECT project_id, day, language, model, 'verdict' AS fact, '' AS check_name, verdict::text AS grade, '' AS pattern, '' AS example
      FROM result
      UNION ALL
      SELECT project_id, day, language, model, facts.* FROM result, LATERAL (
        SELECT 'check', "check", CASE WHEN bool_or(severity <> 'warning') THEN 'held' ELSE 'warned' END, '', ''
        FROM ${findings} GROUP BY 2
        UNION ALL
        SELECT 'finding', "check", severity, md5(regexp_replace(message, '“.*”|[0-9,]+|: .*|s\\M', '', 'g')), min(message)
        FROM ${findings} GROUP BY 2, 3, 4
      ) facts WHERE findings <> '[]'
    ) facts
    GROUP BY 1, 2, 3, 4, 5, 6, 7, 8`;
}

export function addQaFacts(results: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO qa_rollups AS kept SELECT * FROM (${qaFacts(results)}) facts
    ON CONFLICT ON CONSTRAINT qa_rollups_pkey DO UPDATE
    SET count = kept.count + excluded.count, example = least(kept.example, excluded.example)`;
}
