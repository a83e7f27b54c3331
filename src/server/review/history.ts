import type { Verdict } from '@/domain/qa/report';
import { type BlockChange, compareDocuments, newProposals } from '@/domain/review/compare-documents';
import type { AuthorKind, ReviewStatus } from '@/generated/prisma/client';
import type { RevisionReason } from '@/server/content/add-revisions';
import type { RevisionOfPage } from '@/server/content/change-page';
import { loadRevisions } from '@/server/content/load-revisions';
import type { Tx } from '@/server/database/client';
import { findPage, findRevision, type PageOfProject } from './find-page';

export interface HistoryEntry {
  id: number;
  /** 1 for the page's first revision. */
  number: number;
  reason: RevisionReason;
  authorKind: AuthorKind;
  authorName: string;
  promptHash: string | null;
  contentSha256: string;
  createdAt: Date;
  qa: { score: number; verdict: Verdict } | null;
  decision?: { status: ReviewStatus; decidedBy: string | null; decidedAt: Date | null; note: string | null };
}

/** A page's revisions, newest first, each with its QA and the last decision on it. */
export async function listHistory(db: Tx, input: PageOfProject): Promise<HistoryEntry[]> {
  const page = await findPage(db, input);
  const revisions = await db.revision.findMany({
    where: { pageId: page.id },
    orderBy: { id: 'desc' },
    select: {
      id: true,
      reason: true,
      authorKind: true,
      authorName: true,
      promptHash: true,
      contentSha256: true,
      createdAt: true,
      qaResult: { select: { score: true, verdict: true } },
      reviewItems: {
        where: { status: { in: ['approved', 'auto_approved', 'rejected'] } },
        select: { status: true, decidedBy: true, decidedAt: true, note: true },
        orderBy: { id: 'desc' },
      },
    },
  });
  return revisions.map(({ qaResult, reviewItems, reason, ...revision }, at) => ({
    ...revision,
    number: revisions.length - at,
    reason: reason as RevisionReason,
    qa: qaResult,
    decision: reviewItems[0],
  }));
}

/** What a revision changed in the one before it, or how the page's newest revision differs from it. */
export async function compareRevision(
  db: Tx,
  input: RevisionOfPage & { against: 'previous' | 'newest' },
): Promise<BlockChange[]> {
  const { page, revision } = await findRevision(db, input);
  const { parentId } = await db.revision.findUniqueOrThrow({ where: { id: revision.id }, select: { parentId: true } });
  const otherId = input.against === 'newest' ? page.headRevisionId : parentId;
  const other = (await loadRevisions(db, [otherId]))(otherId)?.document;
  const [before, after] = input.against === 'newest' ? [revision.document, other!] : [other, revision.document];
  return [...compareDocuments(before, after), ...newProposals(before, after)];
}
