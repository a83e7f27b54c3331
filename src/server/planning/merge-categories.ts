import { randomUUID } from 'node:crypto';
import { UserError } from '@/domain/errors';
import type { Category } from '@/generated/prisma/client';
import { lockArticles } from '@/server/content/lock-articles';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { joinBatches } from '@/server/review/sample-batches';
import { branchesOf, findCategory, isApproved } from './category';
import { followTree, lineOf, recordSuccessors, requireNames } from './hand-over';
import { lockPlan } from './lock-plan';

/**
 * Gives all that a category holds to another of its level. Children of the same name are merged in turn. The emptied
 * category stays, closed, so that a job that names it finds it, and the model does not propose it again.
 */
export async function mergeCategories(
  unit: Unit,
  { projectId, categoryId, intoId }: { projectId: number; categoryId: number; intoId: number },
): Promise<void> {
  const { tx } = unit;
  await lockPlan(tx, projectId);
  const [from, into] = [await findCategory(tx, projectId, categoryId), await findCategory(tx, projectId, intoId)];
  if (from.id === into.id || from.level !== into.level) {
    throw new UserError(`“${from.name}” can be merged only into another category of level ${from.level}; choose one.`);
  }
  const closed = [from, into].find((category) => !isApproved(category));
  if (closed) throw new UserError(`“${closed.name}” is not approved; only approved categories are merged.`, 'conflict');

  // Both branches, so that no QA job holds one of their sample batches while it waits for another.
  const articles = await tx.article.findMany({
    where: { category: branchesOf([categoryId, intoId]) },
    select: { id: true },
  });
  await lockArticles(
    tx,
    articles.map(({ id }) => id),
  );
  const [fromLine, intoLine] = [await lineOf(tx, projectId, categoryId), await lineOf(tx, projectId, intoId)];
  await requireNames(tx, from, intoLine);
  await recordSuccessors(tx, projectId, fromLine.slice(0, -1), intoLine);
  await absorb(unit, from, into);
  await followTree(unit, projectId);
  unit.record({ type: 'category.merged', projectId, data: { categoryId, name: from.name, intoId } });
}

async function absorb(unit: Unit, from: Category, into: Category): Promise<void> {
  const { tx } = unit;
  const namesakes = await tx.$queryRaw<{ own: number; other: number }[]>`
    SELECT own.id AS own, other.id AS other FROM categories own JOIN categories other ON lower(other.name) = lower(own.name)
    WHERE own.parent_id = ${from.id} AND other.parent_id = ${into.id} ORDER BY 1`;
  const staying: number[] = [];
  for (const pair of namesakes) {
    let [own, other] = [
      await findCategory(tx, from.projectId, pair.own),
      await findCategory(tx, from.projectId, pair.other),
    ];
    // Of two namesakes the one that is open survives, since nothing approved may come under a closed one.
    if (isApproved(own) && !isApproved(other)) {
      await swapParents(tx, own, other);
      [own, other] = [other, own];
    }
    await requireNames(tx, own, [other.id]);
    await absorb(unit, own, other);
    staying.push(own.id);
  }
  await tx.category.updateMany({ where: { parentId: from.id, id: { notIn: staying } }, data: { parentId: into.id } });
  await tx.article.updateMany({ where: { categoryId: from.id }, data: { categoryId: into.id } });
  await moveResearch(tx, from.id, into.id);
  await joinBatches(unit, from.projectId, from.id, into.id);
  await recordSuccessors(tx, from.projectId, [from.id], [into.id]);
  if (from.template && !into.template)
    await tx.category.update({ where: { id: into.id }, data: { template: from.template } });
  await tx.category.updateMany({
    where: { OR: [{ id: from.id }, { mergedIntoId: from.id }], id: { not: into.id } },
    data: { pillarQuality: 'hitl_rejected', mergedIntoId: into.id },
  });
}

/** Siblings cannot share a name even for a moment. */
async function swapParents(tx: Tx, one: Category, other: Category): Promise<void> {
  await tx.category.update({ where: { id: one.id }, data: { name: randomUUID(), parentId: other.parentId } });
  await tx.category.update({ where: { id: other.id }, data: { parentId: one.parentId } });
  await tx.category.update({ where: { id: one.id }, data: { name: one.name } });
}

/** Knowledge, library documents, topic rules and followers. Of a document that both accepted, one copy stays in use. */
async function moveResearch(tx: Tx, fromId: number, intoId: number): Promise<void> {
  await tx.$executeRaw`
    WITH knowledge AS (
      UPDATE knowledge_assets asset SET category_id = ${intoId}, withdrawn_at = coalesce(withdrawn_at, (
        SELECT now() FROM knowledge_assets WHERE document_id = asset.document_id AND category_id = ${intoId} AND withdrawn_at IS NULL))
      WHERE category_id = ${fromId}
    ), documents AS (
      UPDATE library_documents SET category_id = ${intoId} WHERE category_id = ${fromId}
    ), rules AS (
      INSERT INTO category_rules SELECT ${intoId}, term, weight FROM category_rules WHERE category_id = ${fromId}
      ON CONFLICT DO NOTHING
    ), follows AS (
      DELETE FROM reader_follows WHERE category_id = ${fromId} RETURNING user_id, project_id
    )
    INSERT INTO reader_follows (user_id, project_id, category_id) SELECT user_id, project_id, ${intoId} FROM follows
    ON CONFLICT DO NOTHING`;
}
