// What each kind of target should hold. Demo text is left out here, and so is a site that is addressed to the preview.
import { sha256 } from '@/domain/hash';
import type { Tx } from '@/server/database/client';
import { liveRelease, type Release } from '@/server/publishing/releases';
import type { Connection } from './connection';

export interface UnwrittenPage {
  pageId: number;
  language: string;
  isSource: boolean;
  revisionId: number;
  filePath: string | null;
  fileRevisionId: number | null;
  sourcePath: string;
  /** An article's key in its folder, or a string file's name. */
  key: string;
  isStrings: boolean;
  /** The source's file is newer than the source that this revision renders. */
  lagsBehindSourceFile: boolean;
}

/** Pages of imported files that were approved since their file was last read. An older approval would undo a push. */
export function findUnwritten(tx: Tx, projectId: number): Promise<UnwrittenPage[]> {
  return tx.$queryRaw`
    SELECT page.id AS "pageId", page.language, page.is_source AS "isSource", revision.id AS "revisionId",
      page.file_path AS "filePath", page.file_revision_id AS "fileRevisionId", source.file_path AS "sourcePath",
      coalesce(strings.name, article.import_key) AS key, strings.name IS NOT NULL AS "isStrings",
      (revision.source_revision_id < source.file_revision_id) IS TRUE AS "lagsBehindSourceFile"
    FROM pages page
    JOIN project_languages language ON language.project_id = page.project_id AND language.code = page.language
    JOIN pages source ON source.master_id = page.master_id AND source.is_source AND source.file_path IS NOT NULL
    JOIN article_masters article ON article.id = page.master_id
    JOIN generated_contents revision ON revision.id = page.approved_revision_id AND NOT revision.is_demo
    LEFT JOIN string_files strings ON strings.master_id = page.master_id
    WHERE page.project_id = ${projectId} AND page.approved_revision_id > coalesce(page.file_revision_id, 0)
    ORDER BY page.id`;
}

export interface StringPage {
  name: string;
  language: string;
  /** Null until real text is approved. */
  revisionId: number | null;
}

export function findStringPages(tx: Tx, projectId: number): Promise<StringPage[]> {
  return tx.$queryRaw`
    SELECT strings.name, language.code AS language, revision.id AS "revisionId"
    FROM string_files strings
    JOIN project_languages language USING (project_id)
    LEFT JOIN pages page ON page.master_id = strings.master_id AND page.language = language.code
    LEFT JOIN generated_contents revision ON revision.id = page.approved_revision_id AND NOT revision.is_demo
    WHERE strings.project_id = ${projectId} ORDER BY strings.name, language.publication_order`;
}

/** The live release, or why it may not leave this machine. */
export async function findDeliverableSite(tx: Tx, projectId: number): Promise<{ release?: Release; reason?: string }> {
  const release = await liveRelease(tx, projectId);
  if (!release) return {};
  const { runId, config } = release;
  const [live] = await tx.$queryRaw<{ hasPages: boolean; hasDemoText: boolean }[]>`
    WITH records AS (
      SELECT is_demo, from_run, to_run FROM publication_records WHERE project_id = ${projectId}
      UNION ALL SELECT is_demo, from_run, to_run FROM category_records WHERE project_id = ${projectId}
    )
    SELECT count(*) > 0 AS "hasPages", bool_or(is_demo AND (to_run IS NULL OR to_run > ${runId})) AS "hasDemoText"
    FROM records WHERE from_run <= ${runId}`;
  if (!live!.hasPages) return {};
  if (live!.hasDemoText) return { reason: 'The site holds demo text, so it is not delivered; connect a real model.' };
  if (config.isPreviewOnly) {
    return { reason: 'The site is addressed to the local preview, so it is not delivered; set its address first.' };
  }
  return { release };
}

export function fingerprintOf(items: readonly unknown[]): string {
  return items.length === 0 ? '' : sha256(JSON.stringify(items));
}

/** Changes whenever there is something new for a target. It is behind while this differs from `delivered`. */
export async function wantedFingerprint(tx: Tx, { projectId, settings, layout }: Connection): Promise<string> {
  if (settings.kind === 'git') {
    return fingerprintOf(layout && settings.writes !== 'none' ? await findUnwritten(tx, projectId) : []);
  }
  if (settings.kind === 'wordpress') {
    const release = await liveRelease(tx, projectId);
    return fingerprintOf(release ? [release.runId, settings] : []);
  }
  const { release } = await findDeliverableSite(tx, projectId);
  const indexes = await tx.searchIndex.findMany({ where: { projectId }, orderBy: { language: 'asc' } });
  return fingerprintOf([...(release ? [release.runId, indexes] : []), ...(await findStringPages(tx, projectId))]);
}
