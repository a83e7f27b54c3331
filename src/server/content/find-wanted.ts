import type { Payload } from '@/domain/jobs';
import type { Tx } from '@/server/database/client';
import { IS_WITHDRAWN } from '@/server/publishing/release-sql';
import type { WantedTranscreation } from './plan-transcreations';

/**
 * What each transcreation job is to follow now, in order. Undefined where its page is skipped, its language is gone, or
 * its source is not approved, or not as far as the page already follows it. A withdrawn page gets only its redos.
 */
export async function findWanted(
  tx: Tx,
  payloads: readonly Payload<'transcreation'>[],
): Promise<(WantedTranscreation | undefined)[]> {
  if (payloads.length === 0) return [];
  const rows = await tx.$queryRaw<(WantedTranscreation & { pageId: number; isWithdrawn: boolean })[]>`
    SELECT page.id AS "pageId", page.master_id AS "masterId", page.language, page.head_revision_id AS "headRevisionId",
      source.approved_revision_id AS "sourceRevisionId", ${IS_WITHDRAWN} AS "isWithdrawn"
    FROM pages page
    JOIN project_languages language ON language.project_id = page.project_id AND language.code = page.language
    JOIN pages source ON source.master_id = page.master_id AND source.is_source
    LEFT JOIN generated_contents head ON head.id = page.head_revision_id
    WHERE page.id = ANY(${payloads.map(({ pageId }) => pageId)}::integer[]) AND page.status <> 'skipped'
      AND source.approved_revision_id >= coalesce(head.source_revision_id, 0)`;
  const byPage = new Map(rows.map((row) => [row.pageId, row]));
  return payloads.map(({ pageId, redo }) => {
    const row = byPage.get(pageId);
    return row && (redo || !row.isWithdrawn) ? { ...row, redo } : undefined;
  });
}
