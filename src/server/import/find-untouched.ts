import type { Tx } from '@/server/database/client';
import type { ContentFolder } from './read-content-folder';

/**
 * The articles that some changed Markdown files cannot concern: they are not among them, and link to none of them. There
 * are none once a file has come, gone or become a draft, since any link may then lead elsewhere.
 */
export async function findUntouched(
  tx: Tx,
  projectId: number,
  { articles }: ContentFolder,
  changed: readonly string[],
): Promise<Set<number>> {
  const files = articles.flatMap(({ source, translations }) => [...(source ? [source] : []), ...translations]);
  const usable = new Set(files.filter(({ isDraft, isEmpty }) => !isDraft && !isEmpty).map(({ path }) => path));
  if (!changed.every((path) => usable.has(path))) return new Set();
  const edited = await tx.$queryRaw<{ masterId: number }[]>`
    SELECT master_id AS "masterId" FROM pages
    WHERE project_id = ${projectId} AND file_path = ANY(${changed}::text[]) AND status <> 'skipped'`;
  if (edited.length !== changed.length) return new Set();
  const ids = edited.map(({ masterId }) => masterId);
  const untouched = await tx.$queryRaw<{ masterId: number }[]>`
    SELECT master_id AS "masterId" FROM pages
    WHERE project_id = ${projectId} AND is_source AND file_revision_id IS NOT NULL AND master_id <> ALL(${ids}::integer[])
      AND NOT EXISTS (
        SELECT FROM jsonb_each_text(link_targets) WHERE substring(value FROM '^ID_([0-9]+)')::integer = ANY(${ids}::integer[]))`;
  return new Set(untouched.map(({ masterId }) => masterId));
}
