import { chunks } from '@/domain/collections';
import { copyOf } from '@/domain/copy-of';
import { sha256 } from '@/domain/hash';
import { isStringsPath } from '@/domain/sync/objects';
import { inParallel } from '@worker/delivery/in-parallel';
import type { Task } from '@worker/delivery/message-stage';
import { type Bucket, REQUESTS_AT_ONCE, type StoredObject } from './bucket-client';
import { loadDelivered, type ObjectRecord } from './delivered';

/** A page of a listing takes about as long as this many single requests, sent side by side. */
const LOOKS_A_PAGE = 50;
const KEYS_A_PAGE = 1000;

export interface Survey {
  /** Of the objects that are there, by path. */
  etags: Map<string, string>;
  /** Those of them whose bytes Forge did not write. */
  foreign: Set<string>;
  /** One of those at a path that Forge never wrote to. */
  obstacle?: string;
  /** Forge's own, which had to be downloaded since their ETags were not known. */
  recognised: Partial<ObjectRecord>[];
}

export function isOwn({ bytes, isMarked, writtenHash }: StoredObject, path: string, version?: string | null): boolean {
  if (!isMarked) return false;
  // Forge 0.1 stored no hash with an object, but a site's file has its hash for a version.
  const expected = writtenHash ?? (isStringsPath(path) ? undefined : version);
  return !expected || expected === sha256(bytes);
}

/** The ETags of those of the paths that are there, if a listing is the quicker way to them. */
async function listIfQuicker(
  { runtime, connection }: Task<'bucket'>,
  bucket: Bucket,
  paths: readonly string[],
): Promise<Map<string, string> | undefined> {
  const delivered = await runtime.db.deliveredObject.count({ where: { connectionId: connection.id } });
  if (paths.length <= (delivered / KEYS_A_PAGE) * LOOKS_A_PAGE) return undefined;
  const asked = new Set(paths);
  const etags = new Map<string, string>();
  for await (const { path, etag } of bucket.list()) if (asked.has(path)) etags.set(copyOf(path), copyOf(etag));
  return etags;
}

/** Finds out what stands at some paths. Only an object whose ETag is not the recorded one is downloaded. */
export async function survey(
  task: Task<'bucket'>,
  bucket: Bucket,
  toWrite: readonly string[],
  toDelete: readonly string[],
): Promise<Survey> {
  const paths = [...toWrite, ...toDelete];
  const deleting = new Set(toDelete);
  const listed = await listIfQuicker(task, bucket, paths);
  const found: Survey = { etags: listed ?? new Map<string, string>(), foreign: new Set(), recognised: [] };

  async function look(path: string, known: ObjectRecord | undefined): Promise<void> {
    const etag = listed ? listed.get(path) : await bucket.etagOf(path);
    if (etag === undefined) return;
    // Leave to replace someone's object is no leave to delete it, so the ETag that it was given for does not count.
    if (etag && etag === known?.etag && (known.version || !deleting.has(path))) {
      found.etags.set(path, etag);
      if (known.isHeld) found.foreign.add(path);
      return;
    }
    const object = await bucket.read(path);
    if (!object) return void found.etags.delete(path);
    found.etags.set(path, object.etag);
    const isStillHeld = known?.isHeld && !object.writtenHash;
    if (isStillHeld || !isOwn(object, path, known?.version)) {
      found.foreign.add(path);
      if (!known) found.obstacle ??= path;
    } else if (known?.version && object.etag)
      found.recognised.push({ path, version: known.version, etag: object.etag });
  }

  for (const some of chunks(paths, KEYS_A_PAGE)) {
    const delivered = await loadDelivered(task, some);
    await inParallel(some, REQUESTS_AT_ONCE, (path) => look(path, delivered.get(path)));
  }
  return found;
}
