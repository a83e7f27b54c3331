import { found } from '@/domain/errors';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { releaseKey } from './mark-for-release';

export interface ListedRelease {
  id: number;
  number: number;
  /** Null for the next release, which waits for a person. */
  publishedAt: Date | null;
  changedFiles: number;
  newAddresses: number;
  changesSettings: boolean;
  /** The number of the release that it restores. */
  restores: number | null;
}

const RELEASES_SHOWN = 20;
const CHANGES_SHOWN = 200;

/** Newest first, with what stands in the way of the next one. */
export async function listReleases(
  db: Tx,
  { projectId, before }: { projectId: number; before?: number | null },
): Promise<{ releases: ListedRelease[]; isWorking: boolean; failure: string | null }> {
  const releases = await db.$queryRaw<ListedRelease[]>`
    SELECT id, number, published_at AS "publishedAt", changed_files AS "changedFiles", new_addresses AS "newAddresses",
      config IS NOT NULL AND number > 1 AS "changesSettings",
      (SELECT number FROM publication_runs WHERE id = run.restores_run_id) AS restores
    FROM publication_runs run
    WHERE project_id = ${projectId} AND status <> 'building' AND number < ${before ?? 2 ** 31 - 1}
    ORDER BY number DESC LIMIT ${RELEASES_SHOWN}`;
  const jobs = await db.$queryRaw<{ isActive: boolean; failure: string | null }[]>`
    SELECT true AS "isActive", error_message AS failure FROM generation_jobs
    WHERE order_key = ${releaseKey(projectId)} AND status IN ('pending', 'running')
    UNION ALL
    SELECT false, error_message FROM generation_jobs
    WHERE project_id = ${projectId} AND stage = 'publication' AND status = 'blocked' AND resolved_at IS NULL`;
  return {
    releases,
    isWorking: jobs.some(({ isActive, failure }) => isActive && !failure),
    failure: jobs.find(({ failure }) => failure)?.failure ?? null,
  };
}

export interface PageChange {
  pageId: number;
  language: string;
  title: string;
  slug: string;
  kind: 'added' | 'removed' | 'moved' | 'changed';
}

/** The pages that a release changes. */
export async function listChanges(
  db: Tx,
  { projectId, runId }: { projectId: number; runId: number },
): Promise<{ changes: PageChange[]; total: number }> {
  found(await db.publicationRun.findFirst({ where: { id: runId, projectId }, select: { id: true } }), 'release');
  const rows = await jsonRows<PageChange & { total: number }>(
    db,
    Prisma.sql`
      SELECT page_id AS "pageId", language, coalesce(new.title, old.title) AS title, coalesce(new.slug, old.slug) AS slug,
        CASE WHEN old.slug IS NULL THEN 'added' WHEN new.slug IS NULL THEN 'removed'
          WHEN old.slug <> new.slug THEN 'moved' ELSE 'changed' END AS kind, count(*) OVER () AS total
      FROM (SELECT * FROM publication_records WHERE from_run = ${runId}) new
      FULL JOIN (SELECT * FROM publication_records WHERE to_run = ${runId}) old USING (master_id, language, page_id)
      ORDER BY kind DESC, master_id, page_id LIMIT ${CHANGES_SHOWN}`,
  );
  return { changes: rows, total: rows[0]?.total ?? 0 };
}
