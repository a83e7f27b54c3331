import { nameOf } from '@/domain/actor';
import { hasConflict } from '@/domain/document/document';
import { UserError } from '@/domain/errors';
import type { Page, PageStatus } from '@/generated/prisma/client';
import { loadRevisions } from '@/server/content/load-revisions';
import { lockPages } from '@/server/content/lock-articles';
import type { Unit } from '@/server/database/unit-of-work';
import { closeReviewItems } from './close-review-items';
import { markApproved } from './mark-approved';

/** A decision names the exact revisions that were on screen. If one is no longer its page's head, none is decided. */
export interface Decision {
  projectId: number;
  revisionIds: number[];
}

const NOT_READY: Partial<Record<PageStatus, string>> = {
  writing: 'The model is rewriting this text; wait for the new version.',
  checking: 'QA is still checking this text; try again in a moment.',
  skipped: 'This page is skipped; take it up again first.',
};

async function lockDecidable(unit: Unit, { projectId, revisionIds }: Decision): Promise<Page[]> {
  const pages = await lockPages(unit.tx, { projectId, headRevisionId: { in: revisionIds } });
  if (pages.length < new Set(revisionIds).size) {
    throw new UserError('The text has changed since it was shown; read the new version and decide again.', 'conflict');
  }
  const reason = pages.map((page) => NOT_READY[page.status]).find(Boolean);
  if (reason) throw new UserError(reason, 'conflict');
  return pages;
}

/** Records the decision on each page's pending item, or on a new one where the page was decided before. */
async function recordDecision(
  unit: Unit,
  pages: Page[],
  status: 'approved' | 'rejected',
  note?: string,
): Promise<void> {
  const closed = new Set(
    (
      await closeReviewItems(
        unit,
        pages.map(({ id }) => id),
        status,
        note,
      )
    ).map((item) => item.pageId),
  );
  const decision = { status, note, reason: 'policy', decidedBy: nameOf(unit.actor), decidedAt: new Date() } as const;
  await unit.tx.reviewItem.createMany({
    data: pages
      .filter(({ id }) => !closed.has(id))
      .map(({ id, projectId, headRevisionId }) => ({
        ...decision,
        projectId,
        pageId: id,
        revisionId: headRevisionId!,
      })),
  });
}

/** A person's approval. It outweighs QA, but not an open conflict. */
export async function approveRevisions(unit: Unit, decision: Decision): Promise<void> {
  const pages = await lockDecidable(unit, decision);
  const revisions = await loadRevisions(unit.tx, decision.revisionIds);
  const approvals = pages.map((page) => ({
    page,
    revisionId: page.headRevisionId!,
    document: revisions(page.headRevisionId)!.document,
  }));
  if (approvals.some(({ document }) => hasConflict(document))) {
    throw new UserError('This text has an open conflict; choose a version of each such block first.', 'conflict');
  }
  await recordDecision(unit, pages, 'approved');
  await markApproved(unit, approvals, false);
}

/** Turns revisions down. What was approved before stays live, and the page's next revision goes to a person. */
export async function rejectRevisions(
  unit: Unit,
  { reason, ...decision }: Decision & { reason: string },
): Promise<void> {
  const pages = await lockDecidable(unit, decision);
  if (pages.some((page) => page.status === 'approved')) {
    throw new UserError('This text is approved already; edit it, or withdraw the page.', 'conflict');
  }
  await recordDecision(unit, pages, 'rejected', reason);
  await unit.tx.page.updateMany({ where: { id: { in: pages.map(({ id }) => id) } }, data: { status: 'rejected' } });
  for (const { id, projectId, headRevisionId } of pages) {
    unit.record({ type: 'revision.rejected', projectId, data: { pageId: id, revisionId: headRevisionId! } });
  }
}
