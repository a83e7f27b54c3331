import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor } from '@/domain/actor';
import { UserError } from '@/domain/errors';
import { type Db, Prisma } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { siteFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import { repositoriesFolder } from '@/server/sync/connection';
import { type NewMessage, startSync } from '@/server/sync/start-sync';
import { archiveProject } from './archive-project';

const PATIENCE_MS = 50_000;
const POLL_MS = 100;
const stage = 'cdn_cleanup';

interface Deletion {
  projectId: number;
  /** The project's short name, as in its address. */
  confirmation: string;
  /** For a bucket that can no longer be reached. */
  keepsCdnFiles?: boolean;
}

/** Has a worker remove what Forge put in these buckets, and waits for it. */
async function emptyBuckets(db: Db, actor: Actor, buckets: NewMessage['connection'][]): Promise<void> {
  const ids = buckets.map(({ id }) => id);
  const open = { connectionId: { in: ids }, stage, finishedAt: null };
  await transact(db, actor, async (unit) => {
    // The clean-up would wait for ever behind the parked jobs of its connection.
    await unit.tx.$executeRaw`
      UPDATE generation_jobs SET status = 'cancelled', finished_at = now()
      WHERE order_key = ANY(${ids.map((id) => `connection:${id}`)}::text[]) AND status = 'pending'`;
    await unit.tx.connection.updateMany({ where: { id: { in: ids } }, data: { isPaused: true } });
    await unit.tx.syncMessage.updateMany({ where: open, data: { failure: null } });
    await startSync(
      unit,
      stage,
      buckets.map((connection) => ({ connection, stage })),
    );
  });
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const waiting = await db.syncMessage.findMany({ where: open });
    if (waiting.length === 0) return;
    const failure = waiting.find((message) => message.failure)?.failure;
    if (failure || Date.now() > deadline) {
      const cause = failure ? `could not be removed (${failure})` : 'are not all removed yet';
      throw new UserError(
        `The project is archived but not deleted, because its CDN files ${cause}; try again, or choose to leave them.`,
        'conflict',
      );
    }
    await sleep(POLL_MS);
  }
}

/** Removes a project for good: its CDN files, then its rows, then its folders on this machine. */
export async function deleteProject({ db, settings }: Runtime, actor: Actor, deletion: Deletion): Promise<void> {
  const { projectId } = deletion;
  const { name, slug } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
  if (deletion.confirmation.trim() !== slug) throw new UserError(`Nothing is deleted; type ${slug} to confirm.`);
  await transact(db, actor, (unit) => archiveProject(unit, deletion));
  const connections = await db.connection.findMany({ where: { projectId } });
  const buckets = connections.filter(({ kind }) => kind === 'bucket');
  if (buckets.length > 0 && !deletion.keepsCdnFiles) await emptyBuckets(db, actor, buckets);

  await transact(db, actor, async (unit) => {
    const { tx } = unit;
    await tx.$executeRaw`DELETE FROM projects WHERE id = ${projectId}`;
    // The busiest tables have no foreign key to cascade along.
    const tables = await tx.$queryRaw<{ name: string }[]>`
      SELECT quote_ident(table_name) AS name
      FROM information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
      WHERE table_schema = current_schema() AND table_type = 'BASE TABLE' AND column_name = 'project_id'`;
    for (const table of tables)
      await tx.$executeRaw`DELETE FROM ${Prisma.raw(table.name)} WHERE project_id = ${projectId}`;
    unit.record({ type: 'project.deleted', projectId: null, data: { name } });
  });
  const copies = connections.map(({ key }) => join(repositoriesFolder(settings), key));
  for (const folder of [siteFolder(settings, projectId), ...copies]) {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
