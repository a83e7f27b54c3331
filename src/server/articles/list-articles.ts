import { groupBy } from '@/domain/collections';
import { type GlobalStatus, globalStatusOf, type PageProgress, type PageState } from '@/domain/review/article-status';
import { Prisma, type Tx } from '@/server/database/client';
import { loadLanguages } from '@/server/languages/list-languages';
import { liveRelease } from '@/server/publishing/releases';
import { inCategory } from './in-category';
import { pageStateSql } from './page-states';

export interface ArticleFilter {
  projectId: number;
  /** Counts from 1. */
  page: number;
  search?: string | null;
  category?: number | null;
  /** Articles with at least one language in this state. */
  state?: PageState | null;
  /** The language that must be in that state. */
  language?: string | null;
  article?: number | null;
}

export interface GridCell extends PageProgress {
  pageId: number;
}

export interface GridArticle {
  id: number;
  title: string;
  category: string | null;
  globalStatus: GlobalStatus;
  cells: GridCell[];
}

const PAGE_SIZE = 50;

/** The article × language grid, newest article first. */
export async function listArticles(
  db: Tx,
  { projectId, page, search, category, state, language, article }: ArticleFilter,
): Promise<{ articles: GridArticle[]; hasNext: boolean }> {
  const states = pageStateSql(projectId, (await liveRelease(db, projectId))?.runId ?? 0);
  const { sourceLanguage, languages } = await loadLanguages(db, projectId);
  const isInProject = Prisma.sql`page.language = ANY(${languages}::text[])`;
  const withSource = Prisma.sql`pages page LEFT JOIN pages source ON source.master_id = page.master_id AND source.language = ${sourceLanguage}`;
  const title = Prisma.sql`coalesce((
    SELECT title FROM pages source JOIN generated_contents head ON head.id = source.head_revision_id
    WHERE source.master_id = article.id AND source.language = ${sourceLanguage}
  ), (SELECT title FROM article_metas WHERE master_id = article.id), '')`;
  const narrowing = [
    Prisma.sql`article.project_id = ${projectId} AND article.title_status = 'approved'`,
    article && Prisma.sql`article.id = ${article}`,
    category && inCategory(category),
    state && states.mayHave(state, sourceLanguage),
  ];
  const tests = [
    Prisma.sql`true`,
    search && Prisma.sql`strpos(lower(${title}), lower(${search})) > 0`,
    state &&
      Prisma.sql`EXISTS (SELECT FROM ${withSource} WHERE page.master_id = article.id AND ${isInProject}
        AND page.language = coalesce(${language ?? null}, page.language) AND ${states.is(state)} OFFSET 0)`,
  ];
  // Costly tests run on one article after another, and only until the page is full.
  const rows = await db.$queryRaw<(Pick<GridArticle, 'id' | 'title' | 'category'> & { hasWave: boolean })[]>`
    SELECT id, ${title} AS title, (SELECT name FROM categories WHERE id = article.category_id) AS category,
      EXISTS (SELECT FROM publication_waves WHERE master_id = article.id OFFSET 0) AS "hasWave"
    FROM (
      SELECT * FROM (
        SELECT id, category_id FROM article_masters article WHERE ${Prisma.join(narrowing.filter(Boolean), ' AND ')}
        ORDER BY id DESC OFFSET 0
      ) article
      WHERE ${Prisma.join(tests.filter(Boolean), ' AND ')}
      ORDER BY id DESC OFFSET ${(page - 1) * PAGE_SIZE} LIMIT ${PAGE_SIZE + 1}
    ) article ORDER BY id DESC`;
  const shown = rows.slice(0, PAGE_SIZE);

  const cells = await db.$queryRaw<(GridCell & { masterId: number })[]>`
    SELECT page.id AS "pageId", page.master_id AS "masterId", page.language, page.is_source AS "isSource",
      ${states.state} AS state, page.head_revision_id IS NOT NULL AS "hasText",
      page.approved_revision_id IS NOT NULL AS "wasApproved", ${states.isLive} AS "isLive"
    FROM ${withSource}
    WHERE page.master_id = ANY(${shown.map(({ id }) => id)}::integer[]) AND ${isInProject}`;
  const cellsOf = groupBy(cells, ({ masterId }) => masterId);
  const articles = shown.map(({ hasWave, ...row }) => {
    const own = cellsOf.get(row.id) ?? [];
    return { ...row, globalStatus: globalStatusOf(own, languages.length, hasWave), cells: own };
  });
  return { articles, hasNext: rows.length > PAGE_SIZE };
}
