import { groupBy } from '@/domain/collections';
import { sha256 } from '@/domain/hash';
import { MANIFEST_PATH, stringsPath } from '@/domain/sync/objects';
import { loadLanguages } from '@/server/sync/connection';
import { findDeliverableSite, findStringPages, type StringPage } from '@/server/sync/deliverables';
import type { Task } from '@worker/delivery/message-stage';
import { type Bucket, openBucket } from './bucket-client';
import { loadDelivered, refuseForeign, remove, upload } from './transfer';
import { type ObjectSet, siteObjects, stringObjects } from './wanted-objects';

async function bucketOf(task: Task<'bucket'>): Promise<Bucket> {
  const { slug } = await task.runtime.db.project.findUniqueOrThrow({ where: { id: task.connection.projectId } });
  return openBucket(task, slug);
}

function manifestObject(about: object, strings: readonly StringPage[]): ObjectSet {
  const files = [...groupBy(strings, ({ name }) => name)].map(([name, pages]) => [
    name,
    Object.fromEntries(
      pages.map(({ language, revisionId }) => [language, { path: stringsPath(name, language), revision: revisionId }]),
    ),
  ]);
  const bytes = Buffer.from(`${JSON.stringify({ ...about, strings: Object.fromEntries(files) }, null, 2)}\n`);
  return {
    versions: new Map([[MANIFEST_PATH, sha256(bytes)]]),
    async *read() {
      yield { path: MANIFEST_PATH, bytes };
    },
  };
}

/**
 * Brings a bucket up to the live release and the approved strings. A merge trusts Forge's records and adds to string
 * files; a full upload also restores what is missing from the bucket, and writes string files afresh.
 */
export async function updateBucket(task: Task<'bucket'>, mode: 'merge' | 'full'): Promise<void> {
  const { runtime, connection } = task;
  const { db } = runtime;
  const { projectId } = connection;
  const bucket = await bucketOf(task);
  const { release, reason } = await findDeliverableSite(db, projectId);
  if (reason) await task.step('warning', { detail: reason });
  const pages = await findStringPages(db, projectId);
  const strings = stringObjects(runtime, pages, mode === 'merge' ? bucket : undefined);
  const site = release && (await siteObjects(runtime, release));
  const manifest = manifestObject({ ...(await loadLanguages(db, projectId)), release: release?.number ?? null }, pages);
  const sets = [...(site ? [site] : []), strings, manifest];

  const delivered = await loadDelivered(db, connection.id);
  const wanted = new Set(sets.flatMap(({ versions }) => [...versions.keys()]));
  const unsure = [...wanted].filter((path) => !delivered.get(path));
  const present = mode === 'full' || unsure.length > 0 ? await bucket.list() : undefined;
  const isLive = (path: string): boolean => present?.has(path) ?? true;
  await refuseForeign(bucket, unsure.filter(isLive));

  const plans = sets.map((objects) => {
    const isRewritten = mode === 'full' && objects === strings;
    const stale = [...objects.versions].filter(
      ([path, version]) => isRewritten || version !== delivered.get(path) || !isLive(path),
    );
    return { objects, paths: stale.map(([path]) => path) };
  });
  const count = plans.reduce((sum, { paths }) => sum + paths.length, 0);
  // A site that may not be delivered stays as it was last delivered.
  const gone = [...delivered.keys()].filter((path) => !wanted.has(path) && (site ?? path.startsWith('strings/')));
  await task.step(count + gone.length > 0 ? 'uploading' : 'unchanged', count > 0 ? { count } : {});
  for (const { objects, paths } of plans.filter((plan) => plan.paths.length > 0)) {
    await upload(task, bucket, objects, paths, isLive);
    if (objects === manifest) await task.step('manifest_written');
    else
      await task.step(objects === strings && mode === 'merge' ? 'strings_merged' : 'uploaded', { count: paths.length });
  }
  await remove(task, bucket, gone);
}

/** Deletes all that Forge wrote to a bucket. */
export async function emptyBucket(task: Task<'bucket'>): Promise<void> {
  const delivered = await loadDelivered(task.runtime.db, task.connection.id);
  await remove(task, await bucketOf(task), [...delivered.keys()]);
}
