import type { MarkdownFile } from '@/domain/import/parse-markdown-file';
import type { Source } from '@/generated/prisma/client';
import type { Unit } from '@/server/database/unit-of-work';
import { importFiles } from '@/server/import/import-files';
import { matchArticles } from '@/server/import/match-articles';
import { sourceLanguageOf } from '@/server/languages/list-languages';
import { lockPlan } from '@/server/planning/lock-plan';
import { forgetFormerAddresses } from './moved-pages';

export interface OwnPage {
  sourcePageId: number;
  url: string;
  urlKey: string;
  file: MarkdownFile;
}

/**
 * Merges own pages into their articles, as files of a content folder are merged. They then pass QA and wait for a
 * person's approval, or for the project's policy, before anything is transcreated.
 */
export async function importOwnPages(unit: Unit, { projectId }: Source, pages: readonly OwnPage[]): Promise<void> {
  const { tx } = unit;
  if (pages.length === 0) return;
  await lockPlan(tx, projectId);
  const language = await sourceLanguageOf(tx, projectId);
  // Importing would bring back an article that someone has withdrawn.
  const withdrawn = await tx.article.findMany({
    where: { projectId, titleStatus: 'rejected', importKey: { in: pages.map(({ urlKey }) => urlKey) } },
  });
  const files = pages
    .filter(({ urlKey }) => !withdrawn.some(({ importKey }) => importKey === urlKey))
    .map(({ file, url, urlKey, sourcePageId }) => ({ ...file, path: url, key: urlKey, language, sourcePageId }));
  if (files.length === 0) return;

  const ids = await matchArticles(unit, projectId, files, new Set());
  const placed = files.map((file) => ({ file, masterId: ids.get(file.key)!, isSource: true }));
  await importFiles(unit, projectId, placed, async () => ({}));
  await tx.$executeRaw`
    UPDATE source_pages SET master_id = page.article
    FROM unnest(${files.map((file) => file.sourcePageId)}::integer[], ${placed.map((one) => one.masterId)}::integer[])
      AS page(id, article)
    WHERE source_pages.id = page.id`;
  await forgetFormerAddresses(
    unit,
    projectId,
    files.map((file) => file.sourcePageId),
  );
}
