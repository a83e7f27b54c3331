import { groupBy, unique } from '@/domain/collections';
import type { JobBlocked } from '@/domain/jobs';
import type { DraftContext, SourcePassage } from '@/domain/knowledge/grounding';
import { nothingNew, topicNotAccepted, topicNotCovered } from '@/domain/knowledge/obstacles';
import { chooseOpenings, passageChooser } from '@/domain/knowledge/passages';
import type { Tx } from '@/server/database/client';
import { loadPassages } from './load-passages';
import { loadTree } from './load-tree';

interface Subject {
  id: number;
  projectId: number;
  title: string;
  categoryId: number | null;
  /** Set for an issue. */
  assetIds: number[] | null;
  needsCoverage: boolean;
}

/** What each article's draft is given, from accepted material alone, or why it cannot be written. */
export async function loadContexts(
  tx: Tx,
  masterIds: readonly number[],
): Promise<Map<number, DraftContext | JobBlocked>> {
  if (masterIds.length === 0) return new Map();
  const subjects = await tx.$queryRaw<Subject[]>`
    SELECT article.id, article.project_id AS "projectId", meta.title, digest.asset_ids AS "assetIds",
      coalesce(digest.category_id, article.category_id) AS "categoryId",
      coalesce(NOT settings.writes_without_sources, false) AS "needsCoverage"
    FROM article_masters article
    JOIN article_metas meta ON meta.master_id = article.id
    LEFT JOIN digests digest ON digest.master_id = article.id
    LEFT JOIN knowledge_settings settings ON settings.project_id = article.project_id
    WHERE article.id = ANY(${masterIds}::integer[])`;
  const projectIds = unique(subjects.map(({ projectId }) => projectId));
  const { lineOf } = await loadTree(tx, projectIds);
  const skills = await tx.skill.findMany({
    where: { projectId: { in: projectIds }, acceptedBy: { not: null } },
    orderBy: { id: 'asc' },
  });
  const accepted = await tx.knowledgeAsset.findMany({
    where: { projectId: { in: projectIds }, withdrawnAt: null },
    select: { id: true, projectId: true, categoryId: true, documentId: true, acceptedAt: true },
    orderBy: { id: 'desc' },
  });
  const byTopic = groupBy(accepted, ({ projectId, categoryId }) => `${projectId} ${categoryId}`);

  /** The nearest topic's first. A document that was accepted for several topics counts once. */
  function assetsFor({ projectId, categoryId, assetIds }: Subject): typeof accepted {
    const assets = assetIds
      ? accepted.filter(({ id }) => assetIds.includes(id))
      : lineOf(categoryId).flatMap((topic) => byTopic.get(`${projectId} ${topic}`) ?? []);
    return [...groupBy(assets, ({ id, documentId }) => documentId ?? -id).values()].map(([first]) => first!);
  }
  // The articles of one topic draw on the same assets; an issue has its own.
  const groups = [
    ...groupBy(subjects, ({ id, projectId, categoryId, assetIds }) =>
      assetIds ? id : `${projectId} ${categoryId}`,
    ).values(),
  ];
  const assets = groups.map(([first]) => assetsFor(first!));
  const passagesOf = await loadPassages(tx, unique(assets.flat()));

  function contextOf(subject: Subject, passages: SourcePassage[]): DraftContext | JobBlocked {
    if (lineOf(subject.categoryId).length === 0) return topicNotAccepted();
    const isDigest = subject.assetIds !== null;
    if (passages.length === 0 && isDigest) return nothingNew();
    if (passages.length === 0 && subject.needsCoverage) return topicNotCovered();
    return { passages, skills: skills.filter(({ projectId }) => projectId === subject.projectId), isDigest };
  }
  return new Map(
    groups.flatMap((group, at) => {
      const cut = assets[at]!.map(({ id }) => passagesOf.get(id) ?? []);
      const choose = group[0]!.assetIds ? () => chooseOpenings(cut) : passageChooser(cut.flat());
      return group.map((subject) => [subject.id, contextOf(subject, choose(subject.title))] as const);
    }),
  );
}
