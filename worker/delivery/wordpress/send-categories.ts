import { decodeHTML } from 'entities';
import { indexById } from '@/domain/collections';
import type { LiveCategory, LivePage } from '@/domain/site/site';
import { Prisma } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { inRun, LIVE_CATEGORY } from '@/server/publishing/release-sql';
import type { Task } from '@worker/delivery/message-stage';
import type { WordPress } from './wordpress-client';

const keyOf = (categoryId: number, language: string): string => `${categoryId} ${language}`;

/**
 * Gives the pages' categories, and those above them, a category in WordPress: the one with their slug, or a new one.
 * The result names each page's, if it has one.
 */
export async function sendCategories(
  task: Task<'wordpress'>,
  wordpress: WordPress,
  runId: number,
  pages: readonly LivePage[],
): Promise<(page: LivePage) => number[]> {
  const { db } = task.runtime;
  const { id: connectionId, projectId } = task.connection;
  const live = await jsonRows<LiveCategory>(
    db,
    Prisma.sql`SELECT ${LIVE_CATEGORY} FROM category_records c
      WHERE project_id = ${projectId} AND NOT is_demo AND ${inRun('c', runId)}
        AND language = ANY(${[...new Set(pages.map(({ language }) => language))]}::text[])`,
  );
  const categories = indexById(live.map((category) => ({ id: keyOf(category.id, category.language), category })));
  const rows = await db.wordpressCategory.findMany({ where: { connectionId } });
  const sent = new Map(rows.map((row) => [keyOf(row.categoryId, row.language), row]));
  const terms = new Map<string, number | undefined>();
  const refused: string[] = [];

  async function send({ id: categoryId, parentId, language, name, slug }: LiveCategory): Promise<number | undefined> {
    const parent = await termOf(parentId, language);
    const known = sent.get(keyOf(categoryId, language));
    if (known?.name === name) return known.termId;
    let term = await wordpress.findCategory(known ? { include: String(known.termId) } : { slug });
    // A name that was changed in WordPress stays.
    if (term && known && decodeHTML(term.name) === known.name) await wordpress.writeCategory(term.id, { name });
    term ??= await wordpress.writeCategory(undefined, { name, slug, parent });
    if (!term) return void refused.push(name);
    const key = { connectionId, categoryId, language };
    const data = { ...key, name, termId: term.id };
    await db.wordpressCategory.upsert({ where: { connectionId_categoryId_language: key }, create: data, update: data });
    return term.id;
  }

  async function termOf(categoryId: number, language: string): Promise<number | undefined> {
    const key = keyOf(categoryId, language);
    const category = categories.get(key)?.category;
    if (category && !terms.has(key)) terms.set(key, await send(category));
    return terms.get(key);
  }

  for (const { categoryId, language } of pages) await termOf(categoryId, language);
  if (refused.length > 0) {
    await task.step('warning', { detail: `This WordPress user may not add categories: ${refused.join(', ')}.` });
  }
  return ({ categoryId, language }) => [terms.get(keyOf(categoryId, language)) ?? []].flat();
}
