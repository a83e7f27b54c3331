import { found } from '@/domain/errors';
import type { Prisma } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';

export function mayReview(projectId: number): Prisma.UserWhereInput {
  return {
    isLocked: false,
    OR: [{ isAdministrator: true }, { memberships: { some: { projectId, role: { not: 'viewer' } } } }],
  };
}

/** Gives some pages' reviews to a person, or to nobody. The assignment passes on to the pages' later revisions. */
export async function assignReviews(
  unit: Unit,
  { projectId, pageIds, assigneeId }: { projectId: number; pageIds: number[]; assigneeId: string | null },
): Promise<void> {
  if (assigneeId !== null)
    found(await unit.tx.user.findFirst({ where: { id: assigneeId, ...mayReview(projectId) } }), 'person');
  const items = await unit.tx.reviewItem.updateManyAndReturn({
    where: { projectId, pageId: { in: pageIds }, status: 'pending' },
    data: { assigneeId },
  });
  for (const { pageId } of items) unit.record({ type: 'review.assigned', projectId, data: { pageId, assigneeId } });
}
