import type { Tx } from '@/server/database/client';

/** Records which articles the approved source texts among these pages link to. */
export async function recordLinks(tx: Tx, projectId: number, pageIds: readonly number[]): Promise<void> {
  await tx.$executeRaw`
    WITH source AS MATERIALIZED (
      SELECT master_id, approved_revision_id, link_targets FROM pages WHERE id = ANY(${pageIds}::integer[]) AND is_source
    ), named AS (
      SELECT master_id, (regexp_matches(block ->> 'text', '(?:\\]\\(|\\]: |href=")ID_(\\d{1,9})\\M', 'g'))[1] AS id
      FROM source JOIN generated_contents revision ON revision.id = approved_revision_id,
        jsonb_array_elements(document -> 'blocks') block
      WHERE block ->> 'text' LIKE '%ID\\_%'
      UNION
      SELECT master_id, substring(value FROM '^ID_(\\d{1,9})\\M')
      FROM source JOIN generated_contents revision ON revision.id = approved_revision_id, jsonb_each_text(link_targets)
      -- Targets outlive their links for a while. An address with escapes may be spelt otherwise in the text.
      WHERE strpos(document::text, key) > 0 OR strpos(key, '%') > 0
    ), link AS (
      SELECT DISTINCT master_id, target.id FROM named JOIN article_masters target ON target.id = named.id::integer
      WHERE target.project_id = ${projectId} AND target.id <> master_id
    ), dropped AS (
      DELETE FROM internal_links
      WHERE source_master_id = ANY(ARRAY(SELECT master_id FROM source))
        AND (source_master_id, target_master_id) NOT IN (TABLE link)
    )
    INSERT INTO internal_links (project_id, source_master_id, target_master_id)
    SELECT ${projectId}, master_id, id FROM link ON CONFLICT DO NOTHING`;
}
