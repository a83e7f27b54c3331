import type { Tx } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import { settleOffers } from '@/server/import/find-bases';
import { loadLanguages } from '@/server/languages/list-languages';
import type { Runtime } from '@/server/runtime';
import { findUnwritten, fingerprintOf } from '@/server/sync/deliverables';
import { commitFiles } from '@worker/delivery/git/commit-files';
import { type ComposedFile, composeFiles } from '@worker/delivery/git/compose-files';
import { proposeCommit } from '@worker/delivery/git/propose-commit';
import { logNotes, readRepository } from '@worker/delivery/git/read-repository';
import { openWorkingCopy } from '@worker/delivery/git/working-copy';
import { messageStage, type Task } from '@worker/delivery/message-stage';
import type { Stage } from '@worker/queue/stage';

const offersOf = (files: readonly ComposedFile[]): { pageId: number; revisionId: number }[] =>
  files.map(({ page: { pageId, revisionId } }) => ({ pageId, revisionId }));

/** The branch now holds these revisions, so they are the base of each page's next merge. */
async function markWritten(tx: Tx, files: readonly ComposedFile[]): Promise<void> {
  const rows = files.map(({ page, filePath }) => ({ id: page.pageId, revision: page.revisionId, path: filePath }));
  await tx.$executeRaw`
    UPDATE pages SET file_path = file.path, file_revision_id = file.revision
    FROM json_to_recordset(${jsonParameter(rows)}::json) AS file(id integer, revision integer, path text)
    WHERE pages.id = file.id`;
  await settleOffers(tx, offersOf(files));
}

async function publish(task: Task<'git'>): Promise<{ delivered: string }> {
  const { db } = task.runtime;
  const { id, projectId, layout, settings } = task.connection;
  if (!layout || settings.writes === 'none') return { delivered: '' };
  const copy = await openWorkingCopy(task);
  // What was pushed meanwhile is merged first, so that it becomes a conflict and is never written over.
  await readRepository(task, copy, 'incremental');

  const pages = await findUnwritten(db, projectId);
  const { sourceLanguage, languages } = await loadLanguages(db, projectId);
  const { files, notes } = await composeFiles(db, copy, { layout, languages: [sourceLanguage, ...languages] }, pages);
  const changed = files.filter(({ bytes }) => bytes);
  const same = files.filter(({ bytes }) => !bytes);
  const commit = changed.length > 0 ? await commitFiles(copy, changed) : undefined;
  await task.commit(async ({ tx }, log) => {
    await markWritten(tx, same);
    // Before the push: if its answer is lost, the next read still knows this text for Forge's own.
    await tx.offeredRevision.createMany({ data: offersOf(changed), skipDuplicates: true });
    logNotes(log, notes);
    if (commit) log('files_written', { count: changed.length });
    log(commit ? 'pushing' : 'unchanged');
  });

  if (settings.writes === 'pull_request') await proposeCommit(task, copy, commit);
  else if (commit) {
    await copy.git(['push', '--quiet', 'origin', `${commit}:refs/heads/${copy.branch}`]);
    await task.commit(async ({ tx }, log) => {
      await markWritten(tx, changed);
      await tx.connection.update({ where: { id }, data: { readCommit: commit } });
      log('pushed', { detail: `${commit.slice(0, 7)} to ${copy.branch}` });
    });
  }
  const written = new Set((settings.writes === 'commit' ? files : same).map(({ page }) => page));
  return { delivered: fingerprintOf(pages.filter((page) => !written.has(page))) };
}

/** Writes approved text back to the repository. */
export function repoPublishStage(runtime: Runtime): Stage {
  return messageStage(runtime, 'repo_publish', publish);
}
