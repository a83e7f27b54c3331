import { UserError } from '@/domain/errors';
import type { ConnectionKind } from '@/domain/sync/connections';
import type { MessageStage } from '@/domain/sync/jobs';
import type { Unit } from '@/server/database/unit-of-work';
import { retryConnection } from './change-connection';
import { type ConnectionKey, loadConnection } from './connection';
import { PUBLISH_STAGES } from './publish-where-behind';
import { startSync } from './start-sync';

export const REQUESTS = [
  'retry',
  'publish',
  'repo_analysis',
  'incremental_sync',
  'full_sync',
  'source_sync',
  'cdn_upload',
  'cdn_cleanup',
  'replace_held_posts',
  'replace_held_files',
] as const;
type Request = (typeof REQUESTS)[number];

const STAGES_OF: Record<ConnectionKind, Partial<Record<Request, MessageStage>>> = {
  git: {
    repo_analysis: 'repo_analysis',
    incremental_sync: 'repo_push_sync',
    full_sync: 'sync_start',
    source_sync: 'sync_start',
  },
  bucket: { cdn_upload: 'cdn_upload', cdn_cleanup: 'cdn_cleanup', replace_held_files: 'cdn_merge' },
  wordpress: { replace_held_posts: 'wordpress_publish' },
};

/** Starts a sync of one connection by hand. */
export async function requestSync(
  unit: Unit,
  { request, ...key }: ConnectionKey & { request: Request },
): Promise<void> {
  const connection = await loadConnection(unit.tx, key);
  const { id, projectId, name, kind, isPaused, layout } = connection;
  if (isPaused && request !== 'cdn_cleanup') {
    throw new UserError('This connection is paused; resume it first.', 'conflict');
  }
  unit.record({ type: 'connection.started', projectId, data: { connectionId: id, name, request } });
  await retryConnection(unit, connection);
  if (request === 'retry') return;
  const stage = request === 'publish' ? PUBLISH_STAGES[kind] : STAGES_OF[kind][request];
  if (!stage) throw new UserError('This kind of connection cannot do that.');
  if (kind === 'git' && !layout && request !== 'repo_analysis') {
    throw new UserError('No files of this repository are chosen yet; choose them first.', 'conflict');
  }
  if (request === 'cdn_cleanup') {
    // Otherwise the next publish would put everything back.
    await unit.tx.connection.update({ where: { id }, data: { isPaused: true } });
  } else if (request === 'replace_held_posts') {
    await unit.tx.wordpressPost.updateMany({
      where: { connectionId: id, isHeld: true },
      data: { isHeld: false, textHash: null, link: null, version: null },
    });
  } else if (request === 'replace_held_files') {
    // The ETags stay, so a file that has been changed once more is held again.
    await unit.tx.deliveredObject.updateMany({ where: { connectionId: id, isHeld: true }, data: { isHeld: false } });
  }
  const isReplacing = request === 'replace_held_posts' || request === 'replace_held_files';
  await startSync(unit, isReplacing ? 'publish' : request, [{ connection, stage }]);
}
