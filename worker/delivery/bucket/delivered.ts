// Forge's records of what it has put into a bucket.
import type { DeliveredObject } from '@/generated/prisma/client';
import { Prisma } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import { jsonRows } from '@/server/database/json-rows';
import { inRun } from '@/server/publishing/release-sql';
import type { Release } from '@/server/publishing/releases';
import type { Task } from '@worker/delivery/message-stage';

export type ObjectRecord = Omit<DeliveredObject, 'connectionId'>;

/** The records of these paths, by path. */
export async function loadDelivered(
  task: Task<'bucket'>,
  paths: readonly string[],
): Promise<Map<string, ObjectRecord>> {
  const rows = await jsonRows<ObjectRecord>(
    task.runtime.db,
    Prisma.sql`SELECT known.* FROM unnest(${paths}::text[]) wanted, LATERAL (
      SELECT path, version, etag, is_held AS "isHeld" FROM delivered_objects
      WHERE connection_id = ${task.connection.id} AND path = wanted OFFSET 0) known`,
  );
  return new Map(rows.map((row) => [row.path, row]));
}

export interface Differences {
  /** Wanted, and not delivered in that version. */
  stale: string[];
  /** Wanted and delivered. Listed only when asked for. */
  current: string[];
  /** Delivered, and no longer wanted. */
  gone: string[];
}

/**
 * Compares the records with a release, its search index and the `versions` of other objects. The database does it, so
 * that the worker holds only the paths that differ. A part's files come together, as `siteFiles` reads them best.
 */
export async function compareDelivered(
  { runtime, connection }: Task<'bucket'>,
  wanted: { release?: Release; versions?: Iterable<[string, string]>; listsCurrent?: boolean },
): Promise<Differences> {
  const { release, versions = [], listsCurrent = false } = wanted;
  const site = release
    ? Prisma.sql`
        UNION ALL SELECT path, sha256, part FROM site_files f
          WHERE project_id = ${release.projectId} AND ${inRun('f', release.runId)}
        UNION ALL SELECT path, sha256, NULL FROM search_files WHERE project_id = ${release.projectId}`
    : Prisma.empty;
  const groups = await runtime.db.$queryRaw<{ state: keyof Differences; paths: string }[]>`
    WITH wanted(path, version, part) AS (
      SELECT key COLLATE "C", value, NULL::text FROM json_each_text(${jsonParameter(Object.fromEntries(versions))}::json) ${site}
    ), compared AS (
      SELECT path, part,
        CASE WHEN wanted.version IS NULL THEN 'gone' WHEN wanted.version = known.version THEN 'current' ELSE 'stale' END AS state
      FROM wanted FULL JOIN (SELECT path, version FROM delivered_objects WHERE connection_id = ${connection.id}) known USING (path)
    )
    SELECT state, json_agg(path ORDER BY part, path)::text AS paths FROM compared
    WHERE state <> 'current' OR ${listsCurrent}::boolean GROUP BY state`;
  const differences: Differences = { stale: [], current: [], gone: [] };
  for (const { state, paths } of groups) differences[state] = JSON.parse(paths) as string[];
  return differences;
}

/** A field that is left out becomes unknown. */
export async function record(task: Task<'bucket'>, rows: readonly Partial<ObjectRecord>[]): Promise<void> {
  if (rows.length === 0) return;
  await task.commit(
    ({ tx }) => tx.$executeRaw`
      INSERT INTO delivered_objects (connection_id, path, version, etag, is_held)
      SELECT ${task.connection.id}, path, version, etag, "isHeld" IS TRUE
      FROM json_to_recordset(${jsonParameter(rows)}::json) AS given(path text, version text, etag text, "isHeld" boolean)
      ON CONFLICT (connection_id, path) DO UPDATE
      SET version = excluded.version, etag = excluded.etag, is_held = excluded.is_held`,
  );
}

export async function forget(task: Task<'bucket'>, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  await task.commit(
    ({ tx }) => tx.$executeRaw`
      DELETE FROM delivered_objects WHERE connection_id = ${task.connection.id} AND path = ANY(${paths}::text[])`,
  );
}
