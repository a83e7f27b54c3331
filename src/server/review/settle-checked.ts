import { nameOf, POLICY } from '@/domain/actor';
import { groupBy } from '@/domain/collections';
import { routeRevision } from '@/domain/content/route-revision';
import { hasConflict } from '@/domain/document/document';
import type { QaReport } from '@/domain/qa/report';
import type { PageStatus, ReviewReason } from '@/generated/prisma/client';
import { writingJob } from '@/server/content/content-jobs';
import type { Unit } from '@/server/database/unit-of-work';
import { type CheckedPage, loadChecked } from './load-checked';
import { markApproved } from './mark-approved';
import { openSampler } from './sample-batches';

type Outcome = ReviewReason | 'approval' | 'model';

/** Added to what QA took off the score, so that the queue shows the riskiest first. A source is multiplied by 23. */
const RISK: Partial<Record<ReviewReason, number>> = {
  conflict: 200,
  flagged: 100,
  stale: 80,
  held: 60,
  source: 50,
  sample: 40,
};

/** Sends checked revisions on: to approval by policy, back to the model, or to a person. It locks their articles. */
export async function settleChecked(
  unit: Unit,
  checked: readonly { revisionId: number; report: QaReport }[],
): Promise<void> {
  const pages = await loadChecked(unit.tx, checked);
  const sampler = await openSampler(
    unit.tx,
    pages.flatMap(({ sample }) => sample?.batch ?? []),
  );

  function outcomeOf(one: CheckedPage): Outcome {
    const route = routeRevision(one);
    if (route.to === 'model') return 'model';
    // A sample that was edited or rewritten before anyone decided on it still speaks for its batch.
    if (one.sample && one.last?.reason === 'sample' && one.last.status === 'superseded') return 'sample';
    if (route.to === 'person') return route.reason;
    return one.sample && route.hasNewModelText
      ? sampler(one.sample.batch, one.page.id, one.sample.percent)
      : 'approval';
  }

  const settled = pages.map((one) => ({ ...one, outcome: outcomeOf(one) }));
  const waited = settled.filter(({ last }) => last?.status === 'pending').map(({ page }) => page.id);
  if (waited.length > 0) await unit.tx.reviewItem.deleteMany({ where: { pageId: { in: waited }, status: 'pending' } });
  await unit.tx.reviewItem.createMany({
    data: settled.flatMap(({ page, revisionId, outcome, report, sample, last }) => {
      if (outcome === 'model') return [];
      const item = { projectId: page.projectId, pageId: page.id, revisionId, batch: sample?.batch };
      return outcome === 'approval'
        ? { ...item, status: 'auto_approved', reason: 'policy', decidedBy: nameOf(POLICY), decidedAt: new Date() }
        : {
            ...item,
            status: 'pending',
            reason: outcome,
            risk: (RISK[outcome] ?? 0) + 100 - report.score,
            assigneeId: last?.assigneeId,
          };
    }),
  });

  for (const [status, group] of groupBy(settled, ({ outcome, document }) =>
    statusAfter(outcome, hasConflict(document)),
  )) {
    if (status === 'approved') continue;
    await unit.tx.page.updateMany({ where: { id: { in: group.map(({ page }) => page.id) } }, data: { status } });
    for (const { page, revisionId, outcome } of group) {
      if (outcome === 'model') unit.enqueue(writingJob(page, { revisionId, cause: 'qa' }));
      else
        unit.record({
          type: 'review.requested',
          projectId: page.projectId,
          data: { pageId: page.id, revisionId, reason: outcome },
        });
    }
  }
  await markApproved(
    unit,
    settled.filter(({ outcome }) => outcome === 'approval'),
    true,
  );
}

function statusAfter(outcome: Outcome, inConflict: boolean): PageStatus {
  if (outcome === 'approval') return 'approved';
  if (outcome === 'model') return 'writing';
  return inConflict ? 'conflict' : 'in_review';
}
