import { nameOf } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import type { JobBlocked } from '@/domain/jobs';
import { nothingNew, topicNotAccepted } from '@/domain/knowledge/obstacles';
import { writingJob } from '@/server/content/content-jobs';
import type { Unit } from '@/server/database/unit-of-work';
import { loadTree } from '@/server/knowledge/load-tree';
import { sourceLanguageOf } from '@/server/languages/list-languages';
import { findCategory } from '@/server/planning/category';
import { lockPlan } from '@/server/planning/lock-plan';

const MOST_ASSETS = 12;
const [OPENING_WORDS, WORDS_PER_ASSET] = [40, 80];

function refusal({ code, message }: JobBlocked): UserError {
  return new UserError(`${code}: ${message}`, 'conflict');
}

/**
 * Has the next issue of a topic, or with null of the whole project, drafted from the knowledge that no earlier issue of
 * it, or of a topic that was merged into it, has had. The oldest goes first, and what does not fit waits for the next.
 */
export async function generateDigest(
  unit: Unit,
  { projectId, categoryId }: { projectId: number; categoryId: number | null },
): Promise<{ masterId: number; pageId: number; number: number }> {
  const { tx } = unit;
  await lockPlan(tx, projectId);
  const category = categoryId === null ? undefined : await findCategory(tx, projectId, categoryId);
  const { lineOf } = await loadTree(tx, [projectId]);
  if (lineOf(categoryId).length === 0) throw refusal(topicNotAccepted());

  const unused = await tx.$queryRaw<{ id: number; categoryId: number | null }[]>`
    SELECT id, category_id AS "categoryId" FROM knowledge_assets
    WHERE project_id = ${projectId} AND withdrawn_at IS NULL AND id NOT IN (
      SELECT unnest(asset_ids) FROM digests digest JOIN article_masters article ON article.id = digest.master_id
      WHERE digest.project_id = ${projectId} AND article.title_status = 'approved'
        AND (digest.category_id IS NOT DISTINCT FROM ${categoryId}::integer
          OR digest.category_id IN (SELECT id FROM categories WHERE merged_into_id = ${categoryId})))
    ORDER BY id`;
  const assetIds = unused
    .filter((asset) => lineOf(asset.categoryId).includes(categoryId))
    .slice(0, MOST_ASSETS)
    .map(({ id }) => id);
  if (assetIds.length === 0) throw refusal(nothingNew());

  const last = await tx.digest.findFirst({ where: { projectId, categoryId }, orderBy: { number: 'desc' } });
  const number = (last?.number ?? 0) + 1;
  const { name } = category ?? (await tx.project.findUniqueOrThrow({ where: { id: projectId } }));
  const { id: masterId } = await tx.article.create({
    data: {
      projectId,
      // Only the third level holds articles.
      categoryId: category?.level === 3 ? categoryId : null,
      titleStatus: 'approved',
      intentType: 'informational',
      targetWordCount: OPENING_WORDS + WORDS_PER_ASSET * assetIds.length,
      meta: { create: { title: `${name} #${number}`, subject: `issue ${categoryId ?? 0} ${number}` } },
    },
  });
  await tx.digest.create({
    data: { masterId, projectId, categoryId, number, assetIds, requestedBy: nameOf(unit.actor) },
  });
  const language = await sourceLanguageOf(tx, projectId);
  const page = await tx.page.create({
    data: { projectId, masterId, language, isSource: true, status: 'writing' },
  });
  unit.enqueue(writingJob(page));
  unit.record({ type: 'digest.requested', projectId, data: { masterId, categoryId, number } });
  return { masterId, pageId: page.id, number };
}
