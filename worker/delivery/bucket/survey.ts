import { sha256 } from '@/domain/hash';
import { isStringsPath } from '@/domain/sync/objects';
import { inParallel } from '@worker/delivery/in-parallel';
import { type Bucket, REQUESTS_AT_ONCE, type StoredObject } from './bucket-client';
import type { Delivered } from './delivered';

/** A page of a listing takes about as long as this many single requests, sent side by side. */
const LOOKS_A_PAGE = 50;
const KEYS_A_PAGE = 1000;

export interface Survey {
  /** Of the objects that are there, by path. */
  etags: Map<string, string>;
  /** Those of them whose bytes Forge did not write. */
  foreign: Set<string>;
}

export function isOwn({ bytes, isMarked, writtenHash }: StoredObject, path: string, version?: string | null): boolean {
  if (!isMarked) return false;
  // Forge 0.1 stored no hash with an object, but a site's file has its hash for a version.
  const expected = writtenHash ?? (isStringsPath(path) ? undefined : version);
  return !expected || expected === sha256(bytes);
}

/** Finds out what stands at some paths. Only an object whose ETag is not the recorded one is downloaded. */
export async function survey(bucket: Bucket, delivered: Delivered, paths: readonly string[]): Promise<Survey> {
  const isListed = paths.length > (delivered.size / KEYS_A_PAGE) * LOOKS_A_PAGE;
  const listed = isListed ? await bucket.list() : undefined;
  const found: Survey = { etags: new Map(), foreign: new Set() };
  await inParallel(paths, REQUESTS_AT_ONCE, async (path) => {
    const etag = listed ? listed.get(path) : await bucket.etagOf(path);
    if (etag === undefined) return;
    const known = delivered.get(path);
    if (etag && etag === known?.etag) {
      found.etags.set(path, etag);
      if (known.isHeld) found.foreign.add(path);
      return;
    }
    const object = await bucket.read(path);
    if (!object) return;
    found.etags.set(path, object.etag);
    const isStillHeld = known?.isHeld && !object.writtenHash;
    if (isStillHeld || !isOwn(object, path, known?.version)) found.foreign.add(path);
  });
  return found;
}
