import type { Tx } from '@/server/database/client';
import type { Release } from '@/server/publishing/releases';

/** The languages whose articles changed since they were indexed, with the time of the first such change. */
export function staleLanguages(db: Tx, { projectId, runId }: Release): Promise<{ language: string; since: Date }[]> {
  return db.$queryRaw`
    WITH indexed AS (
      SELECT language, coalesce(run_id, 0) AS run_id
      FROM (SELECT code AS language FROM project_languages WHERE project_id = ${projectId}) current
      FULL JOIN (SELECT language, run_id FROM search_indexes WHERE project_id = ${projectId}) built USING (language)
    ), changed AS (
      SELECT DISTINCT language, run FROM publication_records, unnest(ARRAY[from_run, to_run]) run
      WHERE project_id = ${projectId}
        AND (from_run > (SELECT min(run_id) FROM indexed) OR to_run > (SELECT min(run_id) FROM indexed))
    )
    SELECT changed.language, min(published_at) AS since
    FROM changed JOIN publication_runs ON id = run LEFT JOIN indexed ON indexed.language = changed.language
    WHERE run > coalesce(run_id, 0) AND run <= ${runId}
    GROUP BY changed.language`;
}
