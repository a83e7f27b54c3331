import type { Finding } from '@/domain/qa/report';
import type { Tx } from '@/server/database/client';

/**
 * No policy approves an issue. Where the project approves by policy, each source revision with new model text gets a
 * finding that takes it to a person; any other project sends it there anyway. By revision id.
 */
export async function holdDigests(db: Tx, revisionIds: readonly number[]): Promise<Map<number, Finding>> {
  if (revisionIds.length === 0) return new Map();
  const rows = await db.$queryRaw<{ id: number; blockId: string }[]>`
    SELECT DISTINCT ON (revision.id) revision.id, block ->> 'id' AS "blockId"
    FROM generated_contents revision
    JOIN pages page ON page.id = revision.page_id AND page.is_source
    JOIN digests ON digests.master_id = page.master_id
    JOIN project_settings settings ON settings.project_id = page.project_id AND settings.approves_by_policy
    LEFT JOIN generated_contents approved ON approved.id = page.approved_revision_id
    CROSS JOIN jsonb_array_elements(revision.document -> 'blocks') WITH ORDINALITY blocks(block, position)
    WHERE revision.id = ANY(${revisionIds}::integer[]) AND block ->> 'by' = 'model' AND NOT coalesce(
      approved.document -> 'blocks' @> jsonb_build_array(jsonb_build_object('id', block -> 'id', 'hash', block -> 'hash')), false)
    ORDER BY revision.id, position`;
  const message = 'An issue is always read by a person before it is approved.';
  return new Map(rows.map(({ id, blockId }) => [id, { check: 'grounding', blockId, severity: 'doubt', message }]));
}
