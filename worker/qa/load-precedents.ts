import type { Finding } from '@/domain/qa/report';
import { loadRevisions } from '@/server/content/load-revisions';
import type { Db } from '@/server/database/client';
import type { Precedent } from './ask-judge';

/** What is settled about each of these revisions' pages, by revision id. One that has been superseded is left out. */
export async function loadPrecedents(db: Db, revisionIds: readonly number[]): Promise<Map<number, Precedent>> {
  if (revisionIds.length === 0) return new Map();
  const rows = await db.$queryRaw<
    { id: number; approvedId: number | null; judged: string[] | null; findings: Finding[] | null }[]
  >`
    SELECT revision.id, pages.approved_revision_id AS "approvedId", last.judged, last.findings
    FROM generated_contents revision
    JOIN pages ON pages.id = revision.page_id AND pages.head_revision_id = revision.id
    LEFT JOIN LATERAL (
      SELECT judged, findings FROM generated_contents earlier JOIN qa_results ON revision_id = earlier.id
      WHERE earlier.page_id = pages.id AND judged IS NOT NULL ORDER BY earlier.id DESC LIMIT 1) last ON true
    WHERE revision.id = ANY(${revisionIds}::integer[])`;
  const revisions = await loadRevisions(
    db,
    rows.map(({ approvedId }) => approvedId),
  );
  return new Map(
    rows.map(({ id, approvedId, judged, findings }) => [
      id,
      { approved: revisions(approvedId)?.document, judged: judged ?? [], findings: findings ?? [] },
    ]),
  );
}
