import { chunks } from '@/domain/collections';
import { sha256 } from '@/domain/hash';
import { deletionWaves, uploadWaves } from '@/domain/sync/objects';
import { inParallel } from '@worker/delivery/in-parallel';
import type { Task } from '@worker/delivery/message-stage';
import { type Bucket, REQUESTS_AT_ONCE } from './bucket-client';
import { forget, type ObjectRecord, record } from './delivered';
import type { Survey } from './survey';
import type { ObjectSet } from './wanted-objects';

const FILES_BETWEEN_RECORDS = 1000;

/** Leaves objects that someone has changed in the bucket alone, until a person has them replaced. */
export async function hold(task: Task<'bucket'>, { etags }: Survey, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  await record(
    task,
    paths.map((path) => ({ path, etag: etags.get(path), isHeld: true })),
  );
  await task.step('objects_held', { count: paths.length, detail: paths.join(', ') });
}

/** Uploads in an order in which no live page points at a missing file. What has arrived is not sent again on a retry. */
export async function upload(
  task: Task<'bucket'>,
  bucket: Bucket,
  { etags }: Survey,
  objects: ObjectSet,
  paths: readonly string[],
): Promise<void> {
  const waves = uploadWaves(paths, (path) => etags.has(path));
  for (const some of waves.flatMap((wave) => chunks(wave, FILES_BETWEEN_RECORDS))) {
    const arrived: Partial<ObjectRecord>[] = [];
    await record(
      task,
      some.map((path) => ({ path, etag: etags.get(path) })),
    );
    try {
      await inParallel(objects.read(some), REQUESTS_AT_ONCE, async ({ path, bytes }) => {
        const etag = await bucket.write(path, bytes, etags.get(path));
        arrived.push({ path, etag, version: objects.versions?.get(path) ?? sha256(bytes) });
      });
    } finally {
      await record(task, arrived);
    }
    if (arrived.length < some.length) throw new Error('The site changed while it was being uploaded.');
  }
}

/** Deletes objects that Forge wrote, pages before what they show. */
export async function remove(
  task: Task<'bucket'>,
  bucket: Bucket,
  { etags }: Survey,
  paths: readonly string[],
): Promise<void> {
  if (paths.length === 0) return;
  for (const some of deletionWaves(paths).flatMap((wave) => chunks(wave, FILES_BETWEEN_RECORDS))) {
    const present = some.filter((path) => etags.has(path));
    await record(
      task,
      present.map((path) => ({ path })),
    );
    await inParallel(present, REQUESTS_AT_ONCE, (path) => bucket.remove(path, etags.get(path)!));
    await forget(task, some);
  }
  await task.step('objects_deleted', { count: paths.filter((path) => etags.has(path)).length });
}
