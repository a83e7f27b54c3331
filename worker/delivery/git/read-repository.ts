import { join } from 'node:path';
import { UserError } from '@/domain/errors';
import { counted } from '@/domain/format';
import { sha256 } from '@/domain/hash';
import { MARKDOWN_EXTENSION } from '@/domain/import/folder-layout';
import { emptyTally, type Tally } from '@/domain/import/tally';
import { languageName } from '@/domain/languages';
import { placeStringFiles, type StringFilePlace } from '@/domain/strings/patterns';
import type { Layout } from '@/domain/sync/connections';
import { importFolder, refuseFaults } from '@/server/import/import-folder';
import { importStrings, readStringFiles, type StringFiles } from '@/server/import/import-strings';
import { type ContentFolder, readContentFolder } from '@/server/import/read-content-folder';
import { loadLanguages } from '@/server/languages/list-languages';
import type { Log } from '@worker/delivery/history';
import type { Task } from '@worker/delivery/message-stage';
import { changedSince, pathsIn, type WorkingCopy } from './working-copy';

const NOTES_SHOWN = 20;
const IMAGE = /\.(avif|gif|jpe?g|png|svg|webp)$/i;

interface Reading {
  sourceLanguage: string;
  languages: string[];
  /** Without it, everything is read. */
  changed?: ReadonlySet<string>;
  isSourceOnly?: boolean;
}

function readContent(
  { root, files }: WorkingCopy,
  { contentFolder }: Layout,
  reading: Reading,
): ContentFolder | undefined {
  if (contentFolder === null) return undefined;
  const changed = reading.changed && pathsIn(contentFolder, reading.changed);
  const hasNewImage = changed?.some((path) => IMAGE.test(path));
  if (changed && !hasNewImage && !changed.some((path) => MARKDOWN_EXTENSION.test(path))) return undefined;
  if (!pathsIn(contentFolder, files.keys()).some((path) => MARKDOWN_EXTENSION.test(path))) {
    throw new UserError(`The repository has no Markdown file in ${contentFolder || 'it'}; choose its files again.`);
  }
  const wanted = reading.isSourceOnly ? [] : hasNewImage ? undefined : changed;
  const folder = readContentFolder(join(root, contentFolder), { ...reading, onlyChanged: wanted && new Set(wanted) });
  if (folder.faults.length === 0 && !folder.articles.some(({ source }) => source)) {
    throw new UserError(
      `No Markdown file is in ${languageName(reading.sourceLanguage)}, the project’s source language; choose other files.`,
    );
  }
  return folder;
}

async function readStrings(
  { runtime, connection }: Task<'git'>,
  { root, files }: WorkingCopy,
  layout: Layout,
  reading: Reading,
): Promise<StringFiles & { notes: string[] }> {
  const { sourceLanguage, languages, changed, isSourceOnly } = reading;
  const all = placeStringFiles(files.keys(), layout.stringFiles);
  const places = all.filter(({ language }) => languages.includes(language));
  const sources = new Set(places.filter(({ language }) => language === sourceLanguage).map(({ name }) => name));
  if (layout.stringFiles.length > 0 && sources.size === 0) {
    throw new UserError(
      `No string file in ${languageName(sourceLanguage)} matches ${layout.stringFiles.join(' or ')}; choose the files again.`,
    );
  }
  const isChanged = ({ path }: { path: string }): boolean => changed?.has(path) ?? true;
  const gone = placeStringFiles(changed ?? [], layout.stringFiles).filter(({ path }) => !files.has(path));
  const unused = all.filter(
    (place) => isChanged(place) && !(sources.has(place.name) && languages.includes(place.language)),
  );
  const pages = await runtime.db.page.findMany({
    where: { projectId: connection.projectId, filePath: { in: places.map(({ path }) => path) } },
    select: { filePath: true },
  });
  const known = new Set(pages.map(({ filePath }) => filePath));
  // A translation that was pushed before its source is read once the source is there.
  const isUnread = ({ name, path }: StringFilePlace): boolean => sources.has(name) && !known.has(path);
  return {
    ...readStringFiles(
      root,
      places,
      (place) => (isChanged(place) || isUnread(place)) && (!isSourceOnly || place.language === sourceLanguage),
    ),
    notes: [
      ...gone.map(({ path }) => `${path} is no longer in the repository; Forge keeps its strings.`),
      ...unused.map(({ path }) => `${path} is left out: it has no source file, or its language is not the project’s.`),
    ],
  };
}

export function logNotes(log: Log, notes: readonly string[]): void {
  for (const detail of notes.slice(0, NOTES_SHOWN)) log('warning', { detail });
  if (notes.length > NOTES_SHOWN)
    log('warning', { detail: `And ${counted(notes.length - NOTES_SHOWN, 'more note')}.` });
}

function logTally(log: Log, { files, added, updated, archived, conflicts }: Tally): void {
  if (files === 0) return log('unchanged');
  log('files_changed', { count: files });
  if (added > 0) log('blocks_added', { count: added });
  if (updated > 0) log('blocks_updated', { count: updated });
  if (archived > 0) log('blocks_archived', { count: archived });
  if (conflicts > 0) log('conflicts_found', { count: conflicts });
}

/** Merges the checked-out commit into the project, all of it or none. Returns false if it had been read already. */
export async function readRepository(
  task: Task<'git'>,
  copy: WorkingCopy,
  mode: 'incremental' | 'full' | 'source',
): Promise<boolean> {
  const { id, projectId, layout, readCommit, readScope } = task.connection;
  if (!layout) return false;
  const project = await loadLanguages(task.runtime.db, projectId);
  const scope = sha256(JSON.stringify([layout, project]));
  const earlier = mode === 'incremental' && readScope === scope ? readCommit : null;
  if (earlier === copy.commit) return false;

  await task.step('comparing');
  const changed = earlier ? await changedSince(copy, earlier) : undefined;
  const reading = { ...project, changed, isSourceOnly: mode === 'source' };
  const folder = readContent(copy, layout, reading);
  const strings = await readStrings(task, copy, layout, reading);
  refuseFaults([...(folder?.faults ?? []), ...strings.faults]);

  await task.commit(async (unit, log) => {
    const tally = emptyTally();
    const changedHere = changed && new Set(pathsIn(layout.contentFolder ?? '', changed));
    const edited = changedHere && [...changedHere].filter((path) => MARKDOWN_EXTENSION.test(path) || IMAGE.test(path));
    const report = folder && (await importFolder(unit, projectId, folder, tally, edited));
    await importStrings(unit, { projectId, ...project }, strings.files, tally);
    // After a source-only sync the pages follow two commits, so the next one reads every file.
    const data = mode === 'source' ? { readScope: null } : { readCommit: copy.commit, readScope: scope };
    await unit.tx.connection.update({ where: { id }, data });
    logTally(log, tally);
    const skipped = report?.skipped.map(({ path, reason }) => ({ path, message: `${path} is left out: ${reason}.` }));
    const notes = [...(report?.warnings ?? []), ...(skipped ?? [])].filter(
      ({ path }) => changedHere?.has(path) ?? true,
    );
    logNotes(log, [...notes.map(({ message }) => message), ...strings.notes]);
  });
  return true;
}
