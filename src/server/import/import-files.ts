import { isDeepStrictEqual } from 'node:util';
import { indexById } from '@/domain/collections';
import { type FileChange, type MergedFile, mergeSourceFile, mergeTranslationFile } from '@/domain/content/merge-file';
import { changedBlocks } from '@/domain/content/propagate';
import { NO_REDO } from '@/domain/content/redo';
import { type Document, hasConflict, isStringFile, hasSameOrder } from '@/domain/document/document';
import { contentHash } from '@/domain/document/make-document';
import type { LinkTargets } from '@/domain/document/references';
import { countChange, emptyTally } from '@/domain/import/tally';
import { mergeStringFile } from '@/domain/strings/merge-string-file';
import { addRevisions, type NewRevision } from '@/server/content/add-revisions';
import { writingJob } from '@/server/content/content-jobs';
import { type LoadedRevision, loadRevisions, type Revisions } from '@/server/content/load-revisions';
import { lockPages } from '@/server/content/lock-articles';
import type { Tx } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import type { Unit } from '@/server/database/unit-of-work';
import { markPagesForRelease } from '@/server/publishing/mark-for-release';
import { findBases } from './find-bases';
import { keepUsedTargets } from './keep-used-targets';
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
  tally = emptyTally(),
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
  const approved = new Set(locked.map((page) => page.approvedRevisionId));
  const placed = files.map(({ file, masterId }) => ({ file, page: pages.get(`${masterId} ${file.language}`)! }));

  const bases = await findBases(tx, placed);
  const changed = placed.filter(({ page }) => bases.get(page.id)!.heldRevisionId === undefined);
  const loaded = indexById([...bases.values()].flatMap(({ lastRead }) => lastRead ?? []));
  const headIds = changed.flatMap(({ page }) => [page.headRevisionId, sourceHeads.get(page.masterId)]);
  const others = await loadRevisions(
    tx,
    headIds.filter((id) => !loaded.has(id ?? 0)),
  );
  const heads: Revisions = (id) => loaded.get(id ?? 0) ?? others(id);

  const now = new Date().toISOString();
  const asRead: NewRevision[] = [];
  const asMerged: NewRevision[] = [];
  for (const { file, page } of changed) {
    const head = heads(page.headRevisionId);
    const source = page.isSource ? undefined : heads(sourceHeads.get(page.masterId))!;
    const signed = { blocks: file.document.blocks.map((block) => ({ ...block, edited: { by: file.path, at: now } })) };
    const change = { file: signed, lastRead: bases.get(page.id)!.document, head: head?.document };
    const { file: known, merged } = mergeFile(source?.document, change, now);
    countChange(tally, known, change.lastRead, merged);
    const revision = {
      pageId: page.id,
      author: { kind: 'person', name: file.path },
      reason: 'import',
      sourceRevisionId: await renderedBy(tx, merged, source, head),
    } as const;
    // The file is the base of the next merge, so it needs a revision of its own where the page now differs from it.
    // A new string file gets a second revision too, so that a translation which lacks keys has one to lag behind.
    const isNewStringFile = isStringFile(known) && !source && !head;
    const differs = isNewStringFile || hasConflict(merged) || contentHash(merged) !== contentHash(known);
    asRead.push({ ...revision, document: differs ? known : merged });
    if (differs) asMerged.push({ ...revision, document: merged });
    // Following an older source would drop what the file has for the newest, whose approval queues this job anyway.
    if (source && revision.sourceRevisionId !== source.id && approved.has(source.id)) unit.enqueue(writingJob(page));
  }
  const fileRevisions = await addRevisions(unit, asRead);
  await addRevisions(unit, asMerged);

  const documents = new Map(asRead.map(({ pageId, document }) => [pageId, document]));
  const updates = [];
  for (const { file, page } of placed) {
    const base = bases.get(page.id)!;
    const revisionId = fileRevisions.get(page.id) ?? base.heldRevisionId;
    const document = documents.get(page.id) ?? base.document!;
    const linkTargets = await keepUsedTargets(tx, page, document, await link(file, document));
    const isRelinked = !isDeepStrictEqual(linkTargets, page.linkTargets);
    if (!isRelinked && revisionId === page.fileRevisionId && page.filePath === file.path) continue;
    updates.push({
      id: page.id,
      path: file.path,
      revisionId,
      linkTargets,
      isRelinked,
      page,
    });
  }
  await tx.$executeRaw`
    UPDATE pages SET file_path = file.path, file_revision_id = file."revisionId", link_targets = file."linkTargets"
    FROM jsonb_to_recordset(${jsonParameter(updates.map(({ page: _, ...row }) => row))}::jsonb)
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

function mergeFile(source: Document | undefined, change: FileChange, now: string): MergedFile {
  if (isStringFile(change.file)) return mergeStringFile(source, change, now);
  return source ? mergeTranslationFile(source, change, now) : mergeSourceFile(change, now);
}

/** The source revision that a merged translation renders: the newest, unless some of its blocks lag behind that. */
async function renderedBy(
  tx: Tx,
  merged: Document,
  source: LoadedRevision | undefined,
  head: LoadedRevision | undefined,
): Promise<number | null> {
  if (!source) return null;
  const lags = changedBlocks({ source: source.document, head: merged, redo: NO_REDO, keepsDemoText: true }).length > 0;
  const isCurrent = merged.unaligned || (!lags && hasSameOrder(merged, source.document));
  if (isCurrent) return source.id;
  if (head?.sourceRevisionId) return head.sourceRevisionId;
  const { parentId } = await tx.revision.findUniqueOrThrow({ where: { id: source.id }, select: { parentId: true } });
  return parentId ?? source.id;
}
