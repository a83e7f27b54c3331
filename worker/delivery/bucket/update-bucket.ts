import { groupBy } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import { isStringsPath, MANIFEST_PATH, stringsPath } from '@/domain/sync/objects';
import { loadLanguages } from '@/server/languages/list-languages';
import { findDeliverableSite, findStringPages, type StringPage } from '@/server/sync/deliverables';
import type { Task } from '@worker/delivery/message-stage';
import { type Bucket, openBucket } from './bucket-client';
import { type Delivered, forget, loadDelivered, record } from './delivered';
import { survey } from './survey';
import { hold, remove, upload } from './transfer';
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
  const isFull = mode === 'full';
  const isStale = (objects: ObjectSet, path: string): boolean =>
    objects.versions.get(path) !== delivered.get(path)?.version;
  const doubtful = sets.flatMap((objects) =>
    [...objects.versions.keys()].filter((path) => isFull || isStale(objects, path)),
  );
  // A site that may not be delivered stays as it was last delivered.
  const gone = [...delivered.keys()].filter((path) => !wanted.has(path) && (site ?? isStringsPath(path)));
  const found = await survey(bucket, forDeleting(delivered, gone), [...doubtful, ...gone]);
  const { etags, foreign } = found;
  const obstacle = [...foreign].find((path) => !delivered.has(path));
  if (obstacle) {
    throw new UserError(
      `The bucket holds ${obstacle}, which Forge did not write; remove it, or connect another folder.`,
    );
  }

  const plans = sets.map((objects) => {
    const isDue = (path: string): boolean =>
      isStale(objects, path) || (isFull && (objects === strings || !etags.has(path)));
    return { objects, paths: [...objects.versions.keys()].filter((path) => isDue(path) && !foreign.has(path)) };
  });
  const count = plans.reduce((sum, { paths }) => sum + paths.length, 0);
  await task.step(count + gone.length > 0 ? 'uploading' : 'unchanged', count > 0 ? { count } : {});
  await hold(task, found, [...foreign]);
  // An object that had to be downloaded to be recognised is known by its ETag from now on.
  const recognised = doubtful.flatMap((path) => {
    const [known, etag] = [delivered.get(path), etags.get(path)];
    return known?.version && etag && etag !== known.etag && !foreign.has(path)
      ? { path, version: known.version, etag }
      : [];
  });
  await record(task, recognised);
  for (const { objects, paths } of plans.filter((plan) => plan.paths.length > 0)) {
    await upload(task, bucket, found, objects, paths);
    if (objects === manifest) await task.step('manifest_written');
    else await task.step(objects === strings && !isFull ? 'strings_merged' : 'uploaded', { count: paths.length });
  }
  await remove(
    task,
    bucket,
    found,
    gone.filter((path) => !foreign.has(path)),
  );
  // Forge has no text to put in their place, so they are now their writer's alone.
  await forget(
    task,
    gone.filter((path) => foreign.has(path)),
  );
}

/** Leave to replace someone's object is no leave to delete it, so the ETag that it was given for does not count. */
function forDeleting(delivered: Delivered, paths: readonly string[]): Delivered {
  for (const path of paths) if (!delivered.get(path)!.version) delivered.get(path)!.etag = null;
  return delivered;
}

/** Deletes all that Forge wrote to a bucket. */
export async function emptyBucket(task: Task<'bucket'>): Promise<void> {
  const delivered = await loadDelivered(task.runtime.db, task.connection.id);
  const paths = [...delivered.keys()];
  const bucket = await bucketOf(task);
  const found = await survey(bucket, forDeleting(delivered, paths), paths);
  await hold(task, found, [...found.foreign]);
  await remove(
    task,
    bucket,
    found,
    paths.filter((path) => !found.foreign.has(path)),
  );
}
