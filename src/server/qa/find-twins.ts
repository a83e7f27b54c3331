import type { Tx } from '@/server/database/client';

export interface HashedPage {
  projectId: number;
  pageId: number;
  masterId: number;
  title: string;
  /** See `bodyHash`. */
  hash?: string;
  /** For a translation, the hash of its source's body. */
  sourceHash?: string | null;
}

/**
 * For each page, the title of another article that had the same body first. Each hash stays locked until the
 * transaction ends, so two workers cannot both be first. Call it before locking articles.
 */
export async function findTwins(tx: Tx, pages: readonly HashedPage[]): Promise<(string | undefined)[]> {
  const hashed = pages.filter((page) => page.hash);
  if (hashed.length === 0) return [];
  const projectIds = hashed.map((page) => page.projectId);
  const hashes = hashed.map((page) => page.hash);
  await tx.$executeRaw`
    SELECT pg_advisory_xact_lock(key) FROM (
      SELECT DISTINCT hashtextextended(hash, project) AS key
      FROM unnest(${projectIds}::integer[], ${hashes}::text[]) AS wanted(project, hash) ORDER BY key) AS keys`;
  const stored = await tx.$queryRaw<HashedPage[]>`
    SELECT known.project_id AS "projectId", known.page_id AS "pageId", known.sha256 AS hash,
      pages.master_id AS "masterId", (SELECT title FROM generated_contents WHERE id = pages.head_revision_id) AS title,
      (SELECT sha256 FROM pages source JOIN content_hashes ON page_id = source.id
       WHERE source.master_id = pages.master_id AND source.is_source) AS "sourceHash"
    FROM unnest(${projectIds}::integer[], ${hashes}::text[]) AS wanted(project, hash)
    JOIN content_hashes known ON known.project_id = wanted.project AND known.sha256 = wanted.hash
    JOIN pages ON pages.id = known.page_id AND pages.status NOT IN ('rejected', 'skipped')
    ORDER BY known.page_id DESC`;

  const keyOf = (page: HashedPage): string => `${page.projectId} ${page.hash}`;
  const current = new Map(pages.map((page) => [page.pageId, page.hash]));
  const stillHeld = stored.filter(({ pageId, hash }) => !current.has(pageId) || current.get(pageId) === hash);
  const holders = new Map(stillHeld.map((page) => [keyOf(page), page]));
  return pages.map((page) => {
    if (!page.hash) return undefined;
    const first = holders.get(keyOf(page));
    if (!first) holders.set(keyOf(page), page);
    // Where the sources are twins too, a person has already been asked about them.
    const isSettled = page.sourceHash && page.sourceHash === first?.sourceHash;
    return first && first.masterId !== page.masterId && !isSettled ? first.title : undefined;
  });
}
