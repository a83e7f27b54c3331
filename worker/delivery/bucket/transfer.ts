import { chunks } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import { deletionWaves, uploadWaves } from '@/domain/sync/objects';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/publishing/release-sql';
import { inParallel } from '@worker/delivery/in-parallel';
import type { Task } from '@worker/delivery/message-stage';
import type { Bucket } from './bucket-client';
import type { ObjectSet } from './wanted-objects';

const REQUESTS_AT_ONCE = 16;
const FILES_BETWEEN_RECORDS = 1000;

/** By path. Null where an upload was begun, and may or may not have arrived. */
export type Delivered = Map<string, string | null>;

export async function loadDelivered(db: Tx, connectionId: number): Promise<Delivered> {
  const rows = await jsonRows<{ path: string; version: string | null }>(
    db,
    Prisma.sql`SELECT path, version FROM delivered_objects WHERE connection_id = ${connectionId}`,
  );
  return new Map(rows.map(({ path, version }) => [path, version]));
}

function record(
  task: Task<'bucket'>,
  paths: readonly string[],
  versionOf: (path: string) => string | null,
): Promise<number> {
  return task.commit(
    ({ tx }) => tx.$executeRaw`
      INSERT INTO delivered_objects (connection_id, path, version)
      SELECT ${task.connection.id}, unnest(${paths}::text[]), unnest(${paths.map(versionOf)}::text[])
      ON CONFLICT (connection_id, path) DO UPDATE SET version = excluded.version`,
  );
}

/** Stops before anything is uploaded if it would replace someone else's object. */
export async function refuseForeign(bucket: Bucket, paths: readonly string[]): Promise<void> {
  await inParallel(paths, REQUESTS_AT_ONCE, async (path) => {
    if (!(await bucket.isForeign(path))) return;
    throw new UserError(`The bucket holds ${path}, which Forge did not write; remove it, or connect another folder.`);
  });
}

/** Uploads in an order in which no live page points at a missing file. What has arrived is not sent again on a retry. */
export async function upload(
  task: Task<'bucket'>,
  bucket: Bucket,
  objects: ObjectSet,
  paths: readonly string[],
  isLive: (path: string) => boolean,
): Promise<void> {
  for (const some of uploadWaves(paths, isLive).flatMap((wave) => chunks(wave, FILES_BETWEEN_RECORDS))) {
    const arrived: string[] = [];
    await record(task, some, () => null);
    try {
      await inParallel(objects.read(new Set(some)), REQUESTS_AT_ONCE, async ({ path, bytes }) => {
        await bucket.write(path, bytes);
        arrived.push(path);
      });
    } finally {
      await record(task, arrived, (path) => objects.versions.get(path)!);
    }
    if (arrived.length < some.length) throw new Error('The site changed while it was being uploaded.');
  }
}

/** Deletes objects that Forge wrote, pages before what they show. One that was replaced by someone else stays. */
export async function remove(task: Task<'bucket'>, bucket: Bucket, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  let count = 0;
  for (const some of deletionWaves(paths).flatMap((wave) => chunks(wave, FILES_BETWEEN_RECORDS))) {
    await record(task, some, () => null);
    await inParallel(some, REQUESTS_AT_ONCE, async (path) => {
      if (await bucket.isForeign(path)) return;
      await bucket.remove(path);
      count += 1;
    });
    const where = { connectionId: task.connection.id, path: { in: some } };
    await task.commit(({ tx }) => tx.deliveredObject.deleteMany({ where }));
  }
  await task.step('objects_deleted', { count });
}
