import { found } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';

/** Gives some pages' reviews to a person, or to nobody. The assignment passes on to the pages' later revisions. */
export async function assignReviews(
  unit: Unit,
  { projectId, pageIds, assigneeId }: { projectId: number; pageIds: number[]; assigneeId: string | null },
): Promise<void> {
  if (assigneeId !== null) found(await unit.tx.user.findUnique({ where: { id: assigneeId } }), 'person');
  const items = await unit.tx.reviewItem.updateManyAndReturn({
    where: { projectId, pageId: { in: pageIds }, status: 'pending' },
    data: { assigneeId },
  });
  for (const { pageId } of items) unit.record({ type: 'review.assigned', projectId, data: { pageId, assigneeId } });
}
