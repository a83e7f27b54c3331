import { languagesOf } from '@/domain/access';
import { found, UserError } from '@/domain/errors';
import { languageName } from '@/domain/languages';
import type { Prisma, Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';

export function mayReview(projectId: number): Prisma.UserWhereInput {
  return {
    isLocked: false,
    OR: [{ isAdministrator: true }, { memberships: { some: { projectId, role: { not: 'viewer' } } } }],
  };
}

/** A reviewer's queue holds their own languages alone, so any other text would wait where nobody looks. */
async function requireReviewer(tx: Tx, projectId: number, id: string, pageIds: number[]): Promise<void> {
  const person = found(
    await tx.user.findFirst({ where: { id, ...mayReview(projectId) }, include: { memberships: true } }),
    'person',
  );
  const own = languagesOf(person, projectId);
  const foreign =
    own && (await tx.page.findFirst({ where: { projectId, id: { in: pageIds }, language: { notIn: own } } }));
  if (foreign) {
    throw new UserError(`${person.name} does not review ${languageName(foreign.language)}; choose someone who does.`);
  }
}

/** Gives some pages' reviews to a person, or to nobody. The assignment passes on to the pages' later revisions. */
export async function assignReviews(
  unit: Unit,
  { projectId, pageIds, assigneeId }: { projectId: number; pageIds: number[]; assigneeId: string | null },
): Promise<void> {
  if (assigneeId !== null) await requireReviewer(unit.tx, projectId, assigneeId, pageIds);
  const items = await unit.tx.reviewItem.updateManyAndReturn({
    where: { projectId, pageId: { in: pageIds }, status: 'pending' },
    data: { assigneeId },
  });
  for (const { pageId } of items) unit.record({ type: 'review.assigned', projectId, data: { pageId, assigneeId } });
}

/** Takes from a person what their roles no longer let them review. Decided items too, since later revisions inherit them. */
export async function dropAssignments(tx: Tx, userId: string): Promise<void> {
  await tx.$executeRaw`
    UPDATE review_items item SET assignee_id = NULL FROM pages page
    WHERE assignee_id = ${userId} AND page.id = item.page_id
      AND NOT (SELECT is_administrator FROM users WHERE id = ${userId}) AND NOT EXISTS (
        SELECT FROM memberships WHERE user_id = ${userId} AND project_id = item.project_id
          AND (role = 'editor' OR role = 'reviewer' AND page.language = ANY(languages)))`;
}
