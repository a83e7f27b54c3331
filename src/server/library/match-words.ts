import type { SearchQuery } from '@/domain/library/search-query';
import { SEARCH_CONFIG_NAMES } from '@/domain/library/words';
import { type Db, Prisma } from '@/server/database/client';
import { byIndex } from '@/server/search/by-index';
import type { Place } from './document-filter';

/** How many of the newest documents are tried before the index is. */
const WINDOW = 600;

export const NEWEST_FIRST = Prisma.sql`ORDER BY dated_at DESC, id DESC`;

/** The newest documents that hold the words, each stemmed as its own language is. */
export async function matchWords(
  db: Db,
  projectId: number,
  within: Prisma.Sql,
  query: SearchQuery,
  limit: number,
): Promise<Place[]> {
  const forms = await db.$queryRaw<{ exact: string; loose: string; configs: string[] }[]>`
    SELECT websearch_to_tsquery(config::regconfig, ${query.exact})::text AS exact,
      websearch_to_tsquery(config::regconfig, ${query.loose})::text AS loose, array_agg(config) AS configs
    FROM unnest(${SEARCH_CONFIG_NAMES}::text[]) config
    WHERE (SELECT search_config FROM library_documents WHERE project_id = ${projectId} AND search_config >= config
      ORDER BY search_config LIMIT 1) = config
    GROUP BY 1, 2`;
  const usable = forms.filter(({ exact }) => exact !== '');
  if (usable.length === 0) return [];
  const holds = (form: 'exact' | 'loose'): Prisma.Sql =>
    Prisma.join(
      usable.map(
        (one) => Prisma.sql`(search_config = ANY(${one.configs}::text[]) AND search_words @@ ${one[form]}::tsquery)`,
      ),
      ' OR ',
    );

  // Common words fill a page from the newest few documents; the index would first find every one of their matches.
  const recent = await db.$queryRaw<Place[]>`
    SELECT id, dated_at AS "datedAt" FROM (
      SELECT id, dated_at, search_config, search_words FROM library_documents document
      WHERE ${within} ${NEWEST_FIRST} LIMIT ${WINDOW}) newest
    WHERE ${holds('exact')} ${NEWEST_FIRST} LIMIT ${limit}`;
  if (recent.length === limit) return recent;

  const indexed = Prisma.join(
    usable.map(({ loose }) => Prisma.sql`search_words @@ ${loose}::tsquery`),
    ' OR ',
  );
  return byIndex(
    db,
    Prisma.sql`
      SELECT id, dated_at AS "datedAt" FROM (
        SELECT id, dated_at, search_config, search_words FROM (
          SELECT * FROM library_documents WHERE ${indexed} OFFSET 0) document
        WHERE ${within} ${NEWEST_FIRST} OFFSET 0) candidate
      WHERE ${holds('exact')} ${NEWEST_FIRST} LIMIT ${limit}`,
  );
}
