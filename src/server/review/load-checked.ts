import { indexById } from '@/domain/collections';
import type { CheckedRevision } from '@/domain/content/route-revision';
import type { Finding, QaReport } from '@/domain/qa/report';
import type { Page, ReviewReason, ReviewStatus } from '@/generated/prisma/client';
import { loadRevisions } from '@/server/content/load-revisions';
import { lockPages } from '@/server/content/lock-articles';
import type { Tx } from '@/server/database/client';
import { batchOf } from './sample-batches';

export interface CheckedPage extends CheckedRevision {
  page: Page;
  revisionId: number;
  /** Set where the language is sampled. */
  sample?: { batch: string; percent: number };
  /** The page's latest review item. */
  last?: { reason: ReviewReason; status: ReviewStatus; assigneeId: string | null };
}

interface Circumstances {
  id: number;
  categoryId: number | null;
  approvesByPolicy: boolean;
  reviewsAll: boolean;
  samplePercent: number;
  wasRejected: boolean;
  isChangedOnlyByFile: boolean;
  approvedFindings: Finding[] | null;
  last: CheckedPage['last'] | null;
}

/** Locks and reads the pages that wait for these QA reports. A revision that is no longer its page's head has none. */
export async function loadChecked(
  tx: Tx,
  checked: readonly { revisionId: number; report: QaReport }[],
): Promise<CheckedPage[]> {
  const reports = new Map(checked.map(({ revisionId, report }) => [revisionId, report]));
  const owners = await tx.revision.findMany({ where: { id: { in: [...reports.keys()] } }, select: { pageId: true } });
  const locked = await lockPages(tx, { id: { in: owners.map(({ pageId }) => pageId) } });
  const pages = locked.filter((page) => reports.has(page.headRevisionId ?? 0));
  if (pages.length === 0) return [];

  const circumstances = indexById(
    await tx.$queryRaw<Circumstances[]>`
    SELECT page.id, article.category_id AS "categoryId", 
      settings.approves_by_policy AND NOT EXISTS (SELECT FROM digests WHERE master_id = article.id) AS "approvesByPolicy",
      coalesce(language.review_policy = 'all', false) AS "reviewsAll",
      coalesce(language.sample_percent, 0) AS "samplePercent",
      coalesce((SELECT status = 'rejected' FROM review_items WHERE page_id = page.id AND status IN ('approved', 'rejected')
        ORDER BY id DESC LIMIT 1), false) AS "wasRejected",
      CASE WHEN page.file_revision_id > page.approved_revision_id THEN NOT EXISTS (
        SELECT FROM generated_contents WHERE page_id = page.id AND id > page.approved_revision_id AND reason <> 'import')
        ELSE false END AS "isChangedOnlyByFile",
      (SELECT findings FROM qa_results WHERE revision_id = page.approved_revision_id) AS "approvedFindings",
      (SELECT json_build_object('reason', reason, 'status', status, 'assigneeId', assignee_id) FROM review_items
        WHERE page_id = page.id ORDER BY id DESC LIMIT 1) AS last
    FROM pages page
    JOIN article_masters article ON article.id = page.master_id
    JOIN project_settings settings ON settings.project_id = page.project_id
    LEFT JOIN project_languages language ON language.project_id = page.project_id AND language.code = page.language
    WHERE page.id = ANY(${pages.map(({ id }) => id)}::integer[])`,
  );
  const revisions = await loadRevisions(
    tx,
    pages.flatMap((page) => [page.headRevisionId, page.approvedRevisionId, page.fileRevisionId]),
  );

  return pages.flatMap((page) => {
    const about = circumstances.get(page.id)!;
    const awaitsSample = about.last?.status === 'pending' && about.last.reason === 'awaiting_sample';
    if (page.status !== 'checking' && !awaitsSample) return [];
    const head = revisions(page.headRevisionId)!;
    const approved = revisions(page.approvedRevisionId);
    const isSampled = !page.isSource && about.samplePercent > 0;
    return {
      page,
      revisionId: head.id,
      document: head.document,
      report: reports.get(head.id)!,
      isSource: page.isSource,
      sharesApprovedSource: head.sourceRevisionId === approved?.sourceRevisionId,
      mayRedo: head.authorKind !== 'person' && head.reason !== 'qa_redo',
      approved: approved && { document: approved.document, findings: about.approvedFindings ?? [] },
      trustedFile: about.approvesByPolicy ? revisions(page.fileRevisionId)?.document : undefined,
      isChangedOnlyByFile: about.isChangedOnlyByFile,
      wasRejected: about.wasRejected,
      alwaysReviewed: page.isSource ? !about.approvesByPolicy : about.reviewsAll,
      sample: isSampled
        ? { batch: batchOf(page.projectId, page.language, about.categoryId), percent: about.samplePercent }
        : undefined,
      last: about.last ?? undefined,
    };
  });
}
