import { writeCsv } from '@/domain/files/table';
import type { Tx } from '@/server/database/client';
import { loadKeywords } from './keyword-demand';
import { checkKeywords } from './list-keywords';

type Row = Record<string, string | number | null>;

function csvOf(columns: string, rows: readonly Row[]): string {
  const names = columns.split(' ');
  return writeCsv([names, ...rows.map((row) => names.map((name) => row[name] ?? null))]);
}

/** One row per article and language; an article that is not written yet has one row. */
async function articlesCsv(tx: Tx, projectId: number): Promise<string> {
  const rows = await tx.$queryRaw<Row[]>`
    SELECT article.id AS article, category.name AS category, intent_type AS intent, priority, page.language,
      coalesce(page.status::text, title_status::text) AS status, coalesce(head.title, meta.title) AS title,
      head.description, qa.score, live.slug
    FROM article_masters article
    JOIN article_metas meta ON meta.master_id = article.id
    LEFT JOIN categories category ON category.id = article.category_id
    LEFT JOIN pages page ON page.master_id = article.id
    LEFT JOIN generated_contents head ON head.id = page.head_revision_id
    LEFT JOIN qa_results qa ON qa.revision_id = head.id
    LEFT JOIN publication_records live
      ON live.master_id = article.id AND live.language = page.language AND live.to_run IS NULL
    WHERE article.project_id = ${projectId} AND title_status IN ('proposed', 'approved')
    ORDER BY article.id, page.is_source DESC, page.language`;
  return csvOf('article category intent priority language status title description score slug', rows);
}

async function keywordsCsv(tx: Tx, projectId: number): Promise<string> {
  const keywords = await checkKeywords(tx, projectId, await loadKeywords(tx, projectId));
  const rows = keywords.map((one) => ({ ...one, intent: one.intentType, covered_by: one.coveredBy }));
  return csvOf('keyword volume difficulty impressions intent covered_by', rows);
}

export const CSV_EXPORTS = { articles: articlesCsv, keywords: keywordsCsv };
