import { nameOf } from '@/domain/actor';
import { found } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { findPage, type PageOfProject } from './find-page';

/** A comment belongs to a block, or to the whole page, and stays with it through later revisions. */
export async function addComment(
  unit: Unit,
  input: PageOfProject & { blockId: string | null; body: string },
): Promise<void> {
  const { projectId, pageId, blockId, body } = input;
  await findPage(unit.tx, input);
  await unit.tx.comment.create({ data: { pageId, blockId, body, authorName: nameOf(unit.actor) } });
  unit.record({ type: 'comment.added', projectId, data: { pageId } });
}

export async function setCommentResolved(
  unit: Unit,
  input: PageOfProject & { commentId: number; resolved: boolean },
): Promise<void> {
  const { projectId, pageId, commentId, resolved } = input;
  await findPage(unit.tx, input);
  const [comment] = await unit.tx.comment.updateManyAndReturn({
    where: { id: commentId, pageId },
    data: { resolvedAt: resolved ? new Date() : null },
  });
  found(comment, 'comment');
  unit.record({ type: 'comment.resolved', projectId, data: { pageId } });
}
