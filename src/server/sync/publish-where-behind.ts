import type { ConnectionKind } from '@/domain/sync/connections';
import type { MessageStage } from '@/domain/sync/jobs';
import type { Unit } from '@/server/database/unit-of-work';
import { asConnection } from './connection';
import { wantedFingerprint } from './deliverables';
import { type NewMessage, startSync } from './start-sync';

export const PUBLISH_STAGES: Record<ConnectionKind, MessageStage> = {
  git: 'repo_publish',
  bucket: 'cdn_merge',
  wordpress: 'wordpress_publish',
};

/** Starts one publish for all of a project's targets that are behind. */
export async function publishWhereBehind(unit: Unit, projectId: number): Promise<void> {
  const rows = await unit.tx.connection.findMany({
    where: { projectId, isPaused: false },
    include: { messages: { where: { finishedAt: null }, select: { failure: true } } },
    orderBy: { id: 'asc' },
  });
  const messages: NewMessage[] = [];
  let isNews = false;
  for (const { messages: open, ...row } of rows) {
    const connection = asConnection(row);
    // A target that is at work looks again when it has finished.
    if (open.length > 0 && !open.some(({ failure }) => failure)) continue;
    if ((await wantedFingerprint(unit.tx, connection)) === connection.delivered) continue;
    messages.push({ connection, stage: PUBLISH_STAGES[connection.kind] });
    // One that is failing is retried already. It joins the others' publish, which is not done until it has caught up.
    isNews ||= open.length === 0;
  }
  if (isNews) await startSync(unit, 'batch_publish', messages, 'Forge');
}
