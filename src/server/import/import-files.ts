import { isDeepStrictEqual } from 'node:util';
import { mergeSourceFile, mergeTranslationFile } from '@/domain/content/merge-file';
import { changedBlocks } from '@/domain/content/propagate';
import { NO_REDO } from '@/domain/content/redo';
import { type Document, hasConflict } from '@/domain/document/document';
import { contentHash } from '@/domain/document/make-document';
import type { LinkTargets } from '@/domain/document/references';
import { addRevisions, type NewRevision } from '@/server/content/add-revisions';
import { writingJob } from '@/server/content/content-jobs';
import { type LoadedRevision, loadRevisions } from '@/server/content/load-revisions';
import { lockPages } from '@/server/content/lock-articles';
import type { Unit } from '@/server/database/unit-of-work';
import { markPagesForRelease } from '@/server/publishing/mark-for-release';
import type { ContentFile } from './read-content-folder';

export interface FileOfArticle {
  file: ContentFile;
  masterId: number;
  isSource: boolean;
}

type Link = (file: ContentFile, document: Document) => Promise<LinkTargets>;

/** Merges files into their pages, and returns how many had changed. Sources must be imported before their translations. */
export async function importFiles(
  unit: Unit,
  projectId: number,
  files: readonly FileOfArticle[],
  link: Link,
): Promise<number> {
  const { tx } = unit;
  await tx.page.createMany({
    data: files.map(({ file, masterId, isSource }) => ({
      projectId,
      masterId,
      language: file.language,
      isSource,
      status: 'checking',
    })),
    skipDuplicates: true,
  });
  const locked = await lockPages(tx, { masterId: { in: [...new Set(files.map(({ masterId }) => masterId))] } });
  const pages = new Map(locked.map((page) => [`${page.masterId} ${page.language}`, page]));
  const sourceHeads = new Map(
    locked.filter((page) => page.isSource).map((page) => [page.masterId, page.headRevisionId]),
  );
  const placed = files.map(({ file, masterId }) => ({ file, page: pages.get(`${masterId} ${file.language}`)! }));

  const lastRead = await loadRevisions(
    tx,
    placed.map(({ page }) => page.fileRevisionId),
  );
  const changed = placed.filter(
    ({ file, page }) => lastRead(page.fileRevisionId)?.contentSha256 !== contentHash(file.document),
  );
  const heads = await loadRevisions(
    tx,
    changed.flatMap(({ page }) => [page.headRevisionId, sourceHeads.get(page.masterId)]),
  );

  const now = new Date().toISOString();
  const asRead: NewRevision[] = [];
  const asMerged: NewRevision[] = [];
  for (const { file, page } of changed) {
    const head = heads(page.headRevisionId);
    const source = page.isSource ? undefined : heads(sourceHeads.get(page.masterId))!;
    const signed = { blocks: file.document.blocks.map((block) => ({ ...block, edited: { by: file.path, at: now } })) };
    const change = { file: signed, lastRead: lastRead(page.fileRevisionId)?.document, head: head?.document };
    const { file: known, merged } = source
      ? mergeTranslationFile(source.document, change, now)
      : mergeSourceFile(change, now);
    const revision = {
      pageId: page.id,
      author: { kind: 'person', name: file.path },
      reason: 'import',
      sourceRevisionId: renderedBy(merged, source, head),
    } as const;
    // The file is the base of the next merge, so it needs a revision of its own where the page now differs from it.
    const differs = hasConflict(merged) || contentHash(merged) !== contentHash(known);
    asRead.push({ ...revision, document: differs ? known : merged });
    if (differs) asMerged.push({ ...revision, document: merged });
    if (source && revision.sourceRevisionId !== source.id) unit.enqueue(writingJob(page));
  }
  const fileRevisions = await addRevisions(unit, asRead);
  await addRevisions(unit, asMerged);

  const documents = new Map(asRead.map(({ pageId, document }) => [pageId, document]));
  const updates = [];
  for (const { file, page } of placed) {
    const linkTargets = await link(file, documents.get(page.id) ?? lastRead(page.fileRevisionId)!.document);
    const isRelinked = !isDeepStrictEqual(linkTargets, page.linkTargets);
    if (!isRelinked && !fileRevisions.has(page.id) && page.filePath === file.path) continue;
    updates.push({
      id: page.id,
      path: file.path,
      revisionId: fileRevisions.get(page.id) ?? page.fileRevisionId,
      linkTargets,
      isRelinked,
      page,
    });
  }
  await tx.$executeRaw`
    UPDATE pages SET file_path = file.path, file_revision_id = file."revisionId", link_targets = file."linkTargets"
    FROM jsonb_to_recordset(${JSON.stringify(updates.map(({ page: _, ...row }) => row))}::jsonb)
      AS file(id integer, path text, "revisionId" integer, "linkTargets" jsonb)
    WHERE pages.id = file.id`;
  // Translations fall back on their source's link targets.
  const relinked = new Set(updates.filter(({ isRelinked }) => isRelinked).map(({ page }) => page.masterId));
  await markPagesForRelease(
    unit,
    locked.filter((page) => relinked.has(page.masterId) && page.approvedRevisionId),
  );
  return changed.length;
}

/** The source revision that a merged translation renders: the newest, unless some of its blocks lag behind that. */
function renderedBy(
  merged: Document,
  source: LoadedRevision | undefined,
  head: LoadedRevision | undefined,
): number | null {
  if (!source) return null;
  const ids = ({ blocks }: Document): string => blocks.map(({ id }) => id).join();
  const lags = changedBlocks({ source: source.document, head: merged, redo: NO_REDO, keepsDemoText: true }).length > 0;
  const isCurrent = merged.unaligned || (!lags && ids(merged) === ids(source.document));
  return isCurrent ? source.id : (head?.sourceRevisionId ?? source.id);
}
