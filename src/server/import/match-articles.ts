import { titleOf } from '@/domain/document/document';
import { contentHash } from '@/domain/document/make-document';
import { findMoved, type GoneFile } from '@/domain/import/find-moved';
import { classifyIntent, TARGET_WORD_COUNTS } from '@/domain/intents';
import { resumePages } from '@/server/content/skip-pages';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { insertArticles } from '@/server/planning/insert-articles';
import { retireArticles } from '@/server/planning/reject-titles';
import type { ContentFile } from './read-content-folder';

interface KnownArticle {
  id: number;
  key: string;
  isRetired: boolean;
  fileHash: string | null;
}

/**
 * Finds or makes the article of each source file, and returns their ids by key. A file that was moved or renamed keeps its
 * article; one that is now marked as a draft comes off the site.
 */
export async function matchArticles(
  unit: Unit,
  projectId: number,
  sources: readonly ContentFile[],
  draftKeys: ReadonlySet<string>,
): Promise<Map<string, number>> {
  const known = await unit.tx.$queryRaw<KnownArticle[]>`
    SELECT article.id, import_key AS key, title_status = 'rejected' AS "isRetired", file.content_sha256 AS "fileHash"
    FROM article_masters article
    LEFT JOIN pages page ON page.master_id = article.id AND page.is_source
    LEFT JOIN generated_contents file ON file.id = page.file_revision_id
    WHERE article.project_id = ${projectId} AND import_key IS NOT NULL`;
  const keys = new Set(sources.map(({ key }) => key));
  const ids = new Map(known.filter(({ key }) => keys.has(key)).map(({ key, id }) => [key, id]));
  const unknown = sources.filter(({ key }) => !ids.has(key));
  const gone = known.filter(({ key }) => !keys.has(key) && !draftKeys.has(key));
  for (const [{ key }, id] of await findRenamed(unit.tx, unknown, gone)) {
    ids.set(key, id);
    await unit.tx.article.update({ where: { id }, data: { importKey: key } });
  }
  const fresh = unknown.filter(({ key }) => !ids.has(key));

  const inUse = new Set(ids.values());
  const returning = known.filter(({ id, isRetired }) => isRetired && inUse.has(id)).map(({ id }) => id);
  await unit.tx.article.updateMany({ where: { id: { in: returning } }, data: { titleStatus: 'approved' } });
  await resumePages(unit, { masterId: { in: returning } });
  await retireArticles(
    unit,
    projectId,
    known.filter(({ key }) => draftKeys.has(key)).map(({ id }) => id),
  );

  const created = await insertArticles(
    unit.tx,
    projectId,
    fresh.map(({ key, document }) => {
      const title = titleOf(document);
      const intentType = classifyIntent(title);
      const targetWordCount = TARGET_WORD_COUNTS[intentType];
      return {
        title,
        intentType,
        targetWordCount,
        subject: '',
        refusal: null,
        importKey: key,
        titleStatus: 'approved',
      };
    }),
  );
  for (const [at, { key }] of fresh.entries()) ids.set(key, created[at]!);
  return ids;
}

/** The gone article that each new file continues: one with the same text, or else with much of it. */
async function findRenamed(
  tx: Tx,
  files: readonly ContentFile[],
  gone: readonly KnownArticle[],
): Promise<Map<ContentFile, number>> {
  const renamed = new Map<ContentFile, number>();
  const byHash = new Map(gone.map(({ fileHash, id }) => [fileHash, id]));
  for (const file of files) {
    const hash = contentHash(file.document);
    if (byHash.has(hash)) renamed.set(file, byHash.get(hash)!);
    byHash.delete(hash);
  }
  // A crawl brings a few pages at a time, so the project's other articles are not gone.
  const edited = files.filter((file) => !renamed.has(file) && !/^https?:\/\//i.test(file.path));
  if (edited.length === 0 || byHash.size === 0) return renamed;
  const left = await tx.$queryRaw<(GoneFile & { id: number })[]>`
    SELECT article.id, import_key AS key, file.title,
      jsonb_path_query_array(file.document, '$.blocks[2 to last].hash') AS "bodyHashes"
    FROM article_masters article
    JOIN pages page ON page.master_id = article.id AND page.is_source AND page.file_path !~* '^https?://'
    JOIN generated_contents file ON file.id = page.file_revision_id
    WHERE article.id = ANY(${[...byHash.values()]}::integer[])
      AND NOT EXISTS (SELECT FROM string_files WHERE master_id = article.id)`;
  for (const [file, { id }] of findMoved(edited, left)) renamed.set(file, id);
  return renamed;
}
