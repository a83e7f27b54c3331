import type { Db } from '@/server/database/client';

export interface Share {
  id: number | null;
  name: string;
  count: number;
}

export interface LibraryReport {
  allTime: number;
  total: number;
  previousTotal: number;
  /** Each day of the period in the project's time zone, beside the same day of the period before. */
  volume: { day: string; count: number; previous: number }[];
  bySource: Share[];
  byCategory: Share[];
  /** Sources with nothing in the period. */
  silent: { id: number; name: string; lastAt: Date | null }[];
}

/** The last `days` days by date of publication, today included. */
export async function reportLibrary(
  db: Db,
  { projectId, days }: { projectId: number; days: number },
): Promise<LibraryReport> {
  const { timeZone } = await db.projectSettings.findUniqueOrThrow({ where: { projectId } });
  const [counts, sources, categories, allTime] = await Promise.all([
    db.$queryRaw<{ day: string; count: number; start: Date }[]>`
      SELECT to_char(day, 'YYYY-MM-DD') AS day, day AT TIME ZONE ${timeZone} AS start, (
        SELECT count(*)::integer FROM library_documents WHERE project_id = ${projectId}
          AND dated_at >= day AT TIME ZONE ${timeZone} AND dated_at < (day + interval '1 day') AT TIME ZONE ${timeZone})
      FROM generate_series(${2 * days - 1}::integer, 0, -1) ago,
        LATERAL (SELECT date_trunc('day', now() AT TIME ZONE ${timeZone}) - make_interval(days => ago) AS day) local
      ORDER BY ago DESC`,
    db.$queryRaw<LibraryReport['silent']>`
      SELECT id, name, (SELECT max(dated_at) FROM library_documents WHERE source_id = sources.id) AS "lastAt"
      FROM sources WHERE project_id = ${projectId} ORDER BY lower(name)`,
    db.category.findMany({ where: { projectId }, select: { id: true, name: true } }),
    db.libraryDocument.count({ where: { projectId } }),
  ]);
  const groups = await db.$queryRaw<{ sourceId: number | null; categoryId: number | null; count: number }[]>`
    SELECT source_id AS "sourceId", category_id AS "categoryId", count(*)::integer FROM library_documents
    WHERE project_id = ${projectId} AND dated_at >= ${counts[days]!.start}
    GROUP BY GROUPING SETS (source_id, category_id) ORDER BY 3 DESC, 1, 2`;

  const volume = counts.slice(days).map(({ day, count }, at) => ({ day, count, previous: counts[at]!.count }));
  const share = (named: { id: number; name: string }[], id: number | null, count: number): Share => ({
    id,
    name: named.find((one) => one.id === id)?.name ?? 'No topic',
    count,
  });
  const bySource = groups.flatMap(({ sourceId, count }) => (sourceId ? share(sources, sourceId, count) : []));
  return {
    allTime,
    total: volume.reduce((sum, { count }) => sum + count, 0),
    previousTotal: volume.reduce((sum, { previous }) => sum + previous, 0),
    volume,
    bySource,
    byCategory: groups.flatMap(({ sourceId, categoryId, count }) =>
      sourceId ? [] : share(categories, categoryId, count),
    ),
    silent: sources.filter(({ id }) => !bySource.some((active) => active.id === id)),
  };
}
