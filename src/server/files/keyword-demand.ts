import { demandOf, rivalFinder, stemsOfTopic, sumDemand, type Topic } from '@/domain/files/keywords/demand';
import type { Keyword } from '@/domain/files/keywords/read-keywords';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { classTitles } from '@/server/planning/class-titles';

const KEYWORDS_PER_BATCH = 30;

export async function topicsOf(tx: Tx, projectId: number, titles: readonly string[]): Promise<Topic[]> {
  return (await classTitles(tx, projectId, titles)).map(({ intentType, subject }) => ({ intentType, subject }));
}

/** The most searched first. */
export function loadKeywords(tx: Tx, projectId: number): Promise<(Keyword & Topic)[]> {
  return jsonRows(
    tx,
    Prisma.sql`
    SELECT keyword, volume, difficulty, impressions, intent_type AS "intentType", subject FROM keywords
    WHERE project_id = ${projectId} ORDER BY coalesce(volume, impressions, 0) DESC, keyword`,
  );
}

/** Planned and written articles. An imported article stores no topic, so its own is read from its title. */
export async function loadArticleTopics(
  tx: Tx,
  projectId: number,
  ids?: number[],
): Promise<(Topic & { id: number; title: string })[]> {
  const articles = await jsonRows<Topic & { id: number; title: string }>(
    tx,
    Prisma.sql`
      SELECT id, title, intent_type AS "intentType", subject FROM article_masters JOIN article_metas ON master_id = id
      WHERE project_id = ${projectId} AND title_status IN ('proposed', 'approved')
        ${ids ? Prisma.sql`AND id = ANY(${ids}::integer[])` : Prisma.empty}
      ORDER BY id`,
  );
  const imported = articles.filter(({ subject }) => subject === '');
  const titles = imported.map(({ title }) => title);
  for (const [at, topic] of (await topicsOf(tx, projectId, titles)).entries()) Object.assign(imported[at]!, topic);
  return articles;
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
