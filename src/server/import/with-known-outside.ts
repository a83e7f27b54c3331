import type { Tx } from '@/server/database/client';
import type { ContentFolder } from './read-content-folder';

/** Articles that the project has already are followed wherever they lie. `outside` keeps the rest. */
export async function withKnownOutside(tx: Tx, projectId: number, folder: ContentFolder): Promise<ContentFolder> {
  const { articles, faults } = folder.outside;
  if (articles.length === 0) return folder;
  const rows = await tx.$queryRaw<{ key: string }[]>`
    SELECT import_key AS key FROM article_masters
    WHERE project_id = ${projectId} AND import_key = ANY(${articles.map(({ key }) => key)}::text[])`;
  const known = new Set(rows.map(({ key }) => key));
  return {
    ...folder,
    articles: [...folder.articles, ...articles.filter(({ key }) => known.has(key))],
    outside: { articles: articles.filter(({ key }) => !known.has(key)), faults },
  };
}
