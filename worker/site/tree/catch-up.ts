import { linkSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { glob } from 'tinyglobby';
import { chunks, unique } from '@/domain/collections';
import { sha256 } from '@/domain/hash';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonValues } from '@/server/database/json-rows';
import { inRun } from '@/server/publishing/release-sql';
import { loadManifest } from '@/server/publishing/released-files';
import { KEPT_RELEASES, type Release } from '@/server/publishing/releases';
import { clearPath, removeFile, unlessMissing } from './files';
import { liveTree, setStamp, stampOf, type Tree } from './trees';

function pathsWhere(db: Tx, projectId: number, condition: Prisma.Sql): Promise<string[]> {
  return jsonValues(
    db,
    Prisma.sql`SELECT DISTINCT path FROM site_files f WHERE (${condition}) AND project_id = ${projectId} ORDER BY path`,
  );
}

/** The paths that the releases after one, up to another, wrote or removed. */
export function pathsChanged(db: Tx, projectId: number, after: number, upTo: number): Promise<string[]> {
  return pathsWhere(
    db,
    projectId,
    Prisma.sql`from_run > ${after} AND from_run <= ${upTo} OR to_run > ${after} AND to_run <= ${upTo}`,
  );
}

/** Where a tree may differ from a release. Without a stamp that the database knows, that is everywhere. */
async function doubtfulPaths(db: Tx, tree: Tree, live: Release | undefined): Promise<string[]> {
  const token = stampOf(tree);
  if (live && token === live.token) return [];
  const held = live && token && (await db.publicationRun.findUnique({ where: { token }, omit: { config: true } }));
  if (
    held &&
    held.projectId === live.projectId &&
    held.status === 'published' &&
    held.number > live.number - KEPT_RELEASES
  ) {
    return pathsChanged(db, live.projectId, held.id, live.runId);
  }
  const present = await glob('**', { cwd: tree.root, dot: true, followSymbolicLinks: false });
  return unique([...present, ...(live ? await pathsWhere(db, live.projectId, inRun('f', live.runId)) : [])]);
}

/**
 * Brings a standby tree to the live release with hard links to the live tree, and leaves it without a stamp. Returns
 * the parts that this machine has no files of, because another released them.
 */
export async function catchUp(db: Tx, tree: Tree, live: Release | undefined, only?: string[]): Promise<Set<string>> {
  const paths = only ?? (await doubtfulPaths(db, tree, live));
  setStamp(tree, undefined);
  const source = liveTree(dirname(tree.folder));
  const isSourceCurrent = live && stampOf(source) === live.token;
  const lacking = new Set<string>();
  for (const batch of chunks(paths, 1000)) {
    const entries = new Map((live ? await loadManifest(db, live, batch) : []).map((entry) => [entry.path, entry]));
    for (const path of batch) {
      const entry = entries.get(path);
      const holds = ({ root }: Tree): boolean =>
        unlessMissing(() => sha256(readFileSync(join(root, path)))) === entry?.sha256;
      const link = ({ root }: Tree): boolean =>
        unlessMissing(() => (linkSync(`${root}/${path}`, clearPath(tree.root, path)), true)) ?? false;
      if (!entry) removeFile(tree.root, path);
      else if (source && (isSourceCurrent || holds(source)) && link(source)) continue;
      else if (!holds(tree)) lacking.add(entry.part);
    }
  }
  return lacking;
}
