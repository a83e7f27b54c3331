import { Prisma, type Tx } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import type { Unit } from '@/server/database/unit-of-work';
import { isWithdrawn } from '@/server/publishing/release-sql';
import { type PageKey, writingJob } from './content-jobs';
import type { WantedTranscreation } from './plan-transcreations';

/**
 * The translations that do not follow these source revisions yet, or that hold the demo's text after it was left.
 * A withdrawn one waits until it is restored.
 */
export function findOutdated(
  tx: Tx,
  sourceRevisionIds: readonly number[],
): Promise<(WantedTranscreation & { projectId: number; pageId: number | null })[]> {
  return tx.$queryRaw`
    SELECT source.project_id AS "projectId", source.master_id AS "masterId", language.code AS language,
      revision.id AS "sourceRevisionId", page.id AS "pageId", page.head_revision_id AS "headRevisionId"
    FROM generated_contents revision
    JOIN pages source ON source.id = revision.page_id AND source.is_source AND source.status <> 'skipped'
    JOIN project_settings settings USING (project_id)
    JOIN project_languages language ON language.project_id = source.project_id AND NOT language.is_source
    LEFT JOIN pages page ON page.master_id = source.master_id AND page.language = language.code
    LEFT JOIN generated_contents head ON head.id = page.head_revision_id
    WHERE revision.id = ANY(${sourceRevisionIds}::integer[]) AND page.status IS DISTINCT FROM 'skipped'
      AND NOT ${isWithdrawn(Prisma.sql`source.master_id`, Prisma.sql`language.code`)}
      -- The demo's source text is about to be written again, so it is not worth translating.
      AND (settings.uses_demo_model OR NOT revision.is_demo)
      AND (head.id IS NULL OR head.source_revision_id < revision.id OR (head.is_demo AND NOT settings.uses_demo_model))
    ORDER BY source.master_id, language.publication_order`;
}

/** Queues a transcreation for each translation that lags behind these approved source revisions. */
export async function queueTranscreations(unit: Unit, sourceRevisionIds: readonly number[]): Promise<void> {
  if (sourceRevisionIds.length === 0) return;
  const outdated = await findOutdated(unit.tx, sourceRevisionIds);
  const missing = outdated.filter(({ pageId }) => pageId === null);
  const created = await unit.tx.$queryRaw<PageKey[]>`
    INSERT INTO pages (project_id, master_id, language, is_source, status)
    SELECT "projectId", "masterId", language, false, 'writing'
    FROM json_to_recordset(${jsonParameter(missing)}::json) AS page("projectId" integer, "masterId" integer, language text)
    ON CONFLICT DO NOTHING
    RETURNING id, project_id AS "projectId", master_id AS "masterId", language, is_source AS "isSource"`;
  for (const page of created) unit.enqueue(writingJob(page));
  for (const { pageId, ...page } of outdated) {
    if (pageId !== null) unit.enqueue(writingJob({ ...page, id: pageId, isSource: false }));
  }
}
