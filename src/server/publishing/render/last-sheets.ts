import { sheetOf } from '@/domain/site/parts';
import { Prisma } from '@/server/database/client';
import { jsonRows, type RawDb } from '@/server/database/json-rows';
import { inRun, onList } from '@/server/publishing/release-sql';
import type { Release } from '@/server/publishing/releases';

/** The newest sheet of a list, for each language in which it has articles of its own. */
export async function lastSheets(
  db: RawDb,
  { projectId, runId, config }: Release,
  listId: number,
): Promise<Map<string, number>> {
  const { where, position } = onList(projectId, listId);
  const rows = await jsonRows<{ code: string; position: number }>(
    db,
    Prisma.sql`SELECT code, newest.position FROM unnest(${config.languages.map(({ code }) => code)}::text[]) code,
      LATERAL (
        SELECT ${position} AS position FROM publication_records r
        WHERE ${where} AND r.language = code AND ${inRun('r', runId)} ORDER BY ${position} DESC LIMIT 1) newest`,
  );
  return new Map(rows.map((row) => [row.code, sheetOf(row.position)]));
}

/** The languages that have a home page: the source language, and each with a live page. */
export function homeLanguages({ config }: Release, homeSheets: ReadonlyMap<string, number>): string[] {
  return config.languages
    .map(({ code }) => code)
    .filter((code) => code === config.sourceLanguage || homeSheets.has(code));
}
