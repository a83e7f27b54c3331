import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chunks, unique } from '@/domain/collections';
import { sha256 } from '@/domain/hash';
import { bytesOf } from '@/domain/site/inserts';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import type { Runtime } from '@/server/runtime';
import { inRun } from './release-sql';
import type { Release } from './releases';
import { renderParts } from './render/render-parts';
import { liveFolder } from './site-folder';

export interface ManifestEntry {
  path: string;
  sha256: string;
  part: string;
}

/** A release's files among `paths`. */
export function loadManifest(
  db: Tx,
  { projectId, runId }: Release,
  paths: readonly string[],
): Promise<ManifestEntry[]> {
  // OFFSET keeps this a probe per path, whatever the planner believes of the table.
  return jsonRows(
    db,
    Prisma.sql`SELECT file.* FROM unnest(${paths}::text[]) wanted, LATERAL (
      SELECT path, sha256, part FROM site_files f
      WHERE project_id = ${projectId} AND ${inRun('f', runId)} AND path = wanted OFFSET 0) file`,
  );
}

/** Reads files from this machine's live tree. What another machine released is rendered again from the database. */
export async function* releasedFiles(
  { db, settings }: Pick<Runtime, 'db' | 'settings'>,
  release: Release,
  entries: readonly ManifestEntry[],
): AsyncGenerator<{ path: string; bytes: Buffer }> {
  const live = liveFolder(settings, release.projectId);
  const missing: ManifestEntry[] = [];
  for (const batch of chunks(entries, 16)) {
    const read = await Promise.all(batch.map(({ path }) => readFile(join(live, path)).catch(() => undefined)));
    for (const [at, entry] of batch.entries()) {
      const bytes = read[at];
      if (bytes && sha256(bytes) === entry.sha256) yield { path: entry.path, bytes };
      else missing.push(entry);
    }
  }
  const wanted = new Set(missing.map(({ path }) => path));
  for (const parts of chunks(unique(missing.map(({ part }) => part)), 8)) {
    for await (const { files } of renderParts(db, release, parts)) {
      for (const file of files) if (wanted.has(file.path)) yield { path: file.path, bytes: bytesOf(file) };
    }
  }
}
