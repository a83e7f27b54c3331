import { groupBy } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import { sha256 } from '@/domain/hash';
import { isStringsPath, MANIFEST_PATH, stringsPath } from '@/domain/sync/objects';
import { loadLanguages } from '@/server/languages/list-languages';
import { findDeliverableSite, findStringPages, type StringPage } from '@/server/sync/deliverables';
import type { Task } from '@worker/delivery/message-stage';
import { siteFiles } from '@worker/site/site-files';
import { type Bucket, openBucket } from './bucket-client';
import { compareDelivered, forget, record } from './delivered';
import { survey } from './survey';
import { hold, remove, upload } from './transfer';
import { type ObjectSet, stringObjects } from './wanted-objects';

async function bucketOf(task: Task<'bucket'>): Promise<Bucket> {
  const { slug } = await task.runtime.db.project.findUniqueOrThrow({ where: { id: task.connection.projectId } });
  return openBucket(task, slug);
}

function manifestObject(about: object, strings: readonly StringPage[]): Required<ObjectSet> {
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
  const manifest = manifestObject({ ...(await loadLanguages(db, projectId)), release: release?.number ?? null }, pages);
  const site = release && siteFiles(runtime, release);

  const isFull = mode === 'full';
  const versions = [...strings.versions, ...manifest.versions];
  const { stale, current, ...others } = await compareDelivered(task, { release, versions, listsCurrent: isFull });
  // A site that may not be delivered stays as it was last delivered.
  const gone = site ? others.gone : others.gone.filter(isStringsPath);
  const found = await survey(task, bucket, [...stale, ...current], gone);
  const { etags, foreign, obstacle } = found;
  if (obstacle) {
    throw new UserError(
      `The bucket holds ${obstacle}, which Forge did not write; remove it, or connect another folder.`,
    );
  }

  const due = [...stale, ...current.filter((path) => strings.versions.has(path) || !etags.has(path))];
  const setOf = (path: string): ObjectSet => [strings, manifest].find((set) => set.versions.has(path)) ?? site!;
  const plans = groupBy(
    due.filter((path) => !foreign.has(path)),
    setOf,
  );
  const count = [...plans.values()].reduce((sum, paths) => sum + paths.length, 0);
  await task.step(count + gone.length > 0 ? 'uploading' : 'unchanged', count > 0 ? { count } : {});
  await hold(task, found, [...foreign]);
  await record(task, found.recognised);
  for (const objects of [...(site ? [site] : []), strings, manifest]) {
    const paths = plans.get(objects);
    if (!paths) continue;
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

/** Deletes all that Forge wrote to a bucket. */
export async function emptyBucket(task: Task<'bucket'>): Promise<void> {
  const { gone: paths } = await compareDelivered(task, {});
  const bucket = await bucketOf(task);
  const found = await survey(task, bucket, [], paths);
  await hold(task, found, [...found.foreign]);
  await remove(
    task,
    bucket,
    found,
    paths.filter((path) => !found.foreign.has(path)),
  );
}
