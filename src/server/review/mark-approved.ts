import type { Document } from '@/domain/document/document';
import type { Page } from '@/generated/prisma/client';
import { queueTranscreations } from '@/server/content/find-outdated';
import { remember } from '@/server/content/translation-memory';
import type { Unit } from '@/server/database/unit-of-work';
import { markPagesForRelease } from '@/server/publishing/mark-for-release';

export interface Approval {
  page: Page;
  /** The page's head. */
  revisionId: number;
  document: Document;
}

/** What follows from any approval: the revision may go live, a source reaches its translations, a translation is remembered. */
export async function markApproved(unit: Unit, approvals: readonly Approval[], byPolicy: boolean): Promise<void> {
  if (approvals.length === 0) return;
  const pages = approvals.map(({ page }) => page);
  await unit.tx.$executeRaw`
    UPDATE pages SET status = 'approved', approved_revision_id = head_revision_id, updated_at = now()
    WHERE id = ANY(${pages.map(({ id }) => id)}::integer[])`;
  const sources = approvals.filter(({ page }) => page.isSource);
  await queueTranscreations(
    unit,
    sources.map(({ revisionId }) => revisionId),
  );
  await remember(
    unit.tx,
    approvals.map(({ page, ...approval }) => ({ ...approval, projectId: page.projectId, language: page.language })),
  );
  await markPagesForRelease(unit, pages);
  for (const { page, revisionId } of approvals) {
    unit.record({
      type: 'revision.approved',
      projectId: page.projectId,
      data: { pageId: page.id, revisionId, byPolicy },
    });
  }
}
