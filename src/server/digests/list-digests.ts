import type { Tx } from '@/server/database/client';

export type DigestStatus = 'writing' | 'blocked' | 'pending_review' | 'approved' | 'rejected';

export interface ListedDigest {
  masterId: number;
  /** Its page in the source language. */
  pageId: number;
  title: string;
  status: DigestStatus;
  /** Why it is blocked. */
  obstacle: string | null;
  assets: number;
  requestedBy: string;
  requestedAt: Date;
  /** The languages in which it can be exported, the source first. */
  approvedIn: string[];
}

/** Newest first. */
export function listDigests(db: Tx, projectId: number): Promise<ListedDigest[]> {
  return db.$queryRaw`
    SELECT digest.master_id AS "masterId", page.id AS "pageId", coalesce(head.title, meta.title) AS title,
      CASE WHEN page.status IN ('in_review', 'conflict') THEN 'pending_review'
        WHEN page.status = 'approved' THEN 'approved'
        WHEN page.status IN ('rejected', 'skipped') THEN 'rejected'
        WHEN job.error_message IS NOT NULL THEN 'blocked' ELSE 'writing' END AS status,
      job.error_message AS obstacle, cardinality(asset_ids) AS assets,
      requested_by AS "requestedBy", requested_at AS "requestedAt",
      ARRAY(SELECT language FROM pages WHERE master_id = digest.master_id AND approved_revision_id IS NOT NULL
        AND status <> 'skipped' ORDER BY NOT is_source, language) AS "approvedIn"
    FROM digests digest
    JOIN article_metas meta ON meta.master_id = digest.master_id
    JOIN pages page ON page.master_id = digest.master_id AND page.is_source
    LEFT JOIN generated_contents head ON head.id = page.head_revision_id
    LEFT JOIN LATERAL (
      SELECT error_message FROM generation_jobs WHERE project_id = ${projectId} AND status = 'blocked'
        AND resolved_at IS NULL AND master_id = digest.master_id AND language = page.language LIMIT 1) job ON true
    WHERE digest.project_id = ${projectId} ORDER BY digest.master_id DESC`;
}
