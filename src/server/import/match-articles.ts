import { titleOf } from '@/domain/document/document';
import { contentHash } from '@/domain/document/make-document';
import { classifyIntent, TARGET_WORD_COUNTS } from '@/domain/intents';
import { resumePages } from '@/server/content/skip-pages';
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
 * Finds or makes the article of each source file, and returns their ids by key. A file that was only renamed keeps its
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
  const gone = new Map(
    known.filter(({ key }) => !keys.has(key) && !draftKeys.has(key)).map(({ fileHash, id }) => [fileHash, id]),
  );

  const fresh: ContentFile[] = [];
  for (const file of sources.filter(({ key }) => !ids.has(key))) {
    const hash = contentHash(file.document);
    const renamed = gone.get(hash);
    if (renamed === undefined) {
      fresh.push(file);
      continue;
    }
    gone.delete(hash);
    ids.set(file.key, renamed);
    await unit.tx.article.update({ where: { id: renamed }, data: { importKey: file.key } });
  }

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
