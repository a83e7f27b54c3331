import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Unit } from '@/server/database/unit-of-work';
import type { Runtime } from '@/server/runtime';
import { type ConnectionKey, loadConnection, repositoriesFolder } from './connection';

/** Forgets a connection and its secrets. What it imported or delivered stays where it is, and so does its history. */
export async function removeConnection(unit: Unit, runtime: Runtime, key: ConnectionKey): Promise<void> {
  const { tx } = unit;
  const { id, projectId, name, key: folder } = await loadConnection(tx, key);
  await tx.syncMessage.updateMany({
    where: { connectionId: id, finishedAt: null },
    data: { finishedAt: new Date(), needsPerson: true, failure: 'The connection was removed.' },
  });
  await tx.$executeRaw`
    UPDATE generation_jobs
    SET resolved_at = now(), finished_at = coalesce(finished_at, now()),
      status = CASE status WHEN 'pending' THEN 'cancelled' ELSE status END
    WHERE project_id = ${projectId} AND status IN ('pending', 'blocked') AND resolved_at IS NULL
      AND (order_key = ${`connection:${id}`} OR dedupe_key = ${`poll:${id}`})`;
  await tx.connection.delete({ where: { id } });
  unit.record({ type: 'connection.removed', projectId, data: { connectionId: id, name } });
  await rm(join(repositoriesFolder(runtime.settings), folder), { recursive: true, force: true });
}
