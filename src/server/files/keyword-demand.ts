import { chunks } from '@/domain/collections';
import { demandOf, rivalFinder, stemsOfTopic, sumDemand, type Topic } from '@/domain/files/keywords/demand';
import type { Keyword } from '@/domain/files/keywords/read-keywords';
import type { Tx } from '@/server/database/client';
import { vetTitles } from '@/server/planning/vet-titles';

const TITLES_AT_ONCE = 5000;
const KEYWORDS_PER_BATCH = 30;

export async function topicsOf(tx: Tx, projectId: number, titles: readonly string[]): Promise<Topic[]> {
  const topics: Topic[] = [];
  for (const some of chunks(titles, TITLES_AT_ONCE)) {
    for (const { intentType, subject } of await vetTitles(tx, projectId, some)) topics.push({ intentType, subject });
  }
  return topics;
}

/** The most searched first. */
export function loadKeywords(tx: Tx, projectId: number): Promise<(Keyword & Topic)[]> {
  return tx.$queryRaw`
    SELECT keyword, volume, difficulty, impressions, intent_type AS "intentType", subject FROM keywords
    WHERE project_id = ${projectId} ORDER BY coalesce(volume, impressions, 0) DESC, keyword`;
}

/** Planned and written articles. Topics are read from the titles, since imported articles store none. */
export async function loadArticleTopics(
  tx: Tx,
  projectId: number,
  ids?: number[],
): Promise<(Topic & { id: number; title: string })[]> {
  const metas = await tx.articleMeta.findMany({
    where: { masterId: ids && { in: ids }, article: { projectId, titleStatus: { in: ['proposed', 'approved'] } } },
    orderBy: { masterId: 'asc' },
  });
  const titles = metas.map(({ title }) => title);
  const topics = await topicsOf(tx, projectId, titles);
  return metas.map(({ masterId, title }, at) => ({ ...topics[at]!, id: masterId, title }));
}

/** Makes search demand the priority of the articles that keywords match. Returns how many those are. */
export async function prioritizeArticles(tx: Tx, projectId: number, ids?: number[]): Promise<number> {
  const keywords = await loadKeywords(tx, projectId);
  if (keywords.length === 0) return 0;
  const sums = sumDemand(await loadArticleTopics(tx, projectId, ids), keywords);
  await tx.$executeRaw`
    UPDATE article_masters SET priority = matched.demand
    FROM unnest(${[...sums.keys()]}::integer[], ${[...sums.values()]}::integer[]) AS matched(id, demand)
    WHERE article_masters.id = matched.id AND priority <> matched.demand`;
  return sums.size;
}

/** What a batch of titles should answer: keywords that no article covers, closest to the category's name first. */
export async function keywordsForCategory(tx: Tx, projectId: number, name: string): Promise<string[]> {
  const keywords = await loadKeywords(tx, projectId);
  if (keywords.length === 0) return [];
  const stems = new Set((await topicsOf(tx, projectId, [name])).flatMap(stemsOfTopic));
  const rivalOf = rivalFinder(await loadArticleTopics(tx, projectId));
  return keywords
    .map((one) => ({ ...one, shared: stemsOfTopic(one).filter((stem) => stems.has(stem)).length }))
    .filter((one) => one.shared > 0 && !rivalOf(one))
    .toSorted((a, b) => b.shared - a.shared || demandOf(b) - demandOf(a))
    .slice(0, KEYWORDS_PER_BATCH)
    .map(({ keyword }) => keyword);
}
