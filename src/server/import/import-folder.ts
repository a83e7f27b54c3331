import { chunks, groupBy } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import { counted } from '@/domain/format';
import { emptyTally } from '@/domain/import/tally';
import { languageName } from '@/domain/languages';
import type { Unit } from '@/server/database/unit-of-work';
import { lockPlan } from '@/server/planning/lock-plan';
import { lockProjectArticles } from '@/server/work/lock-project-articles';
import { findUntouched } from './find-untouched';
import { followDrafts } from './follow-drafts';
import { importFiles } from './import-files';
import { createLinker } from './link-files';
import { matchArticles } from './match-articles';
import type { ContentFile, ContentFolder, FileNote } from './read-content-folder';
import { withKnownOutside } from './with-known-outside';

export interface ImportReport {
  articles: number;
  changedFiles: number;
  skipped: { path: string; reason: string }[];
  /** Links and images that lead nowhere, markup that is not shown, and files that have gone. */
  warnings: FileNote[];
}

const ARTICLES_AT_ONCE = 50;
const FAULTS_SHOWN = 10;

const isUsable = (file: ContentFile | undefined): file is ContentFile => !!file && !file.isDraft && !file.isEmpty;

export function refuseFaults(faults: readonly FileNote[]): void {
  if (faults.length > 0) {
    const more = faults.length > FAULTS_SHOWN ? [`And ${counted(faults.length - FAULTS_SHOWN, 'more file')}.`] : [];
    throw new UserError([...faults.slice(0, FAULTS_SHOWN).map(({ message }) => message), ...more].join('\n'));
  }
}

/** Refuses a folder with a file that cannot be read, or with nothing to publish. It needs no database. */
export function checkImportable({ faults, articles, root }: ContentFolder, sourceLanguage: string): void {
  refuseFaults(faults);
  if (!articles.some(({ source }) => source && !source.isEmpty)) {
    throw new UserError(
      `${root} holds no text in ${languageName(sourceLanguage)}; name its language first in --languages.`,
    );
  }
}

/**
 * Reads a folder into a project, all of it or none. Only what has changed since the last time makes new revisions. A caller
 * that knows which Markdown files and images those are spares the others by naming them in `editedPaths`.
 */
export async function importFolder(
  unit: Unit,
  projectId: number,
  read: ContentFolder,
  tally = emptyTally(),
  editedPaths?: readonly string[],
): Promise<ImportReport> {
  await lockPlan(unit.tx, projectId);
  // All at once and in the workers' order; chunk by chunk, the two could deadlock.
  await lockProjectArticles(unit.tx, projectId);
  const folder = await withKnownOutside(unit.tx, projectId, read);
  const untouched = editedPaths && (await findUntouched(unit.tx, projectId, folder, editedPaths));
  const articles = folder.articles.flatMap(({ source, ...rest }) => (isUsable(source) ? { ...rest, source } : []));
  const draftKeys = new Set(folder.articles.filter(({ source }) => source?.isDraft).map(({ key }) => key));
  const ids = await matchArticles(
    unit,
    projectId,
    articles.map(({ source }) => source),
    draftKeys,
  );

  const report: ImportReport = {
    articles: articles.length,
    changedFiles: 0,
    skipped: listSkipped(folder),
    warnings: [],
  };
  const others = groupBy([...folder.otherLanguages, ...folder.unread], ({ key }) => key);
  const linkable = articles.map((article) => ({
    ...article,
    masterId: ids.get(article.key)!,
    paths: [article.source, ...article.translations, ...(others.get(article.key) ?? [])].map(({ path }) => path),
  }));
  await followDrafts(unit, projectId, linkable);
  const link = createLinker(unit.tx, projectId, folder.root, linkable, report.warnings);
  const concerned = linkable.filter(({ masterId }) => !untouched?.has(masterId));
  for (const some of chunks(concerned, ARTICLES_AT_ONCE)) {
    const sources = some.map(({ source, masterId }) => ({ file: source, masterId, isSource: true }));
    const translations = some.flatMap(({ translations, masterId }) =>
      translations.filter(isUsable).map((file) => ({ file, masterId, isSource: false })),
    );
    for (const files of [sources, translations]) {
      if (files.length > 0) report.changedFiles += await importFiles(unit, projectId, files, link, tally);
    }
  }

  const present = new Set([...linkable.flatMap(({ paths }) => paths), ...report.skipped.map(({ path }) => path)]);
  const known = await unit.tx.$queryRaw<{ path: string }[]>`
    SELECT file_path AS path FROM pages
    WHERE project_id = ${projectId} AND file_path IS NOT NULL AND file_path !~* '^https?://' AND status <> 'skipped'
      AND master_id NOT IN (SELECT master_id FROM string_files WHERE project_id = ${projectId})`;
  for (const { path } of known.filter((file) => !present.has(file.path))) {
    report.warnings.push({
      path,
      message: `${path} is no longer in the folder; its page is kept until you withdraw it in the console.`,
    });
  }
  return report;
}

function listSkipped({ articles, outside, otherLanguages, mdxPaths }: ContentFolder): ImportReport['skipped'] {
  const reasonOf = (file: ContentFile, source: ContentFile | undefined): string | undefined => {
    if (file.isDraft) return 'marked as a draft';
    if (file.isEmpty) return 'it has no text';
    return isUsable(source) ? undefined : 'its article has no text to publish in the source language';
  };
  return [
    ...mdxPaths.map((path) => ({ path, reason: 'MDX is not read' })),
    ...otherLanguages.map(({ path, language }) => ({
      path,
      reason: `${languageName(language)} is not a language of the project`,
    })),
    ...outside.faults.map(({ path, message }) => ({ path, reason: message.replace(/\.$/, '') })),
    ...outside.articles.flatMap(({ source }) =>
      source ? { path: source.path, reason: 'it is outside the Docusaurus site’s docs, blog and pages' } : [],
    ),
    ...articles.flatMap(({ source, translations }) =>
      [...(source ? [source] : []), ...translations].flatMap((file) => {
        const reason = reasonOf(file, source);
        return reason ? { path: file.path, reason } : [];
      }),
    ),
  ];
}
