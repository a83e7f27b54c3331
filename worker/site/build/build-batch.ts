import { writeFileSync } from 'node:fs';
import { unique } from '@/domain/collections';
import { parseAssetReference } from '@/domain/document/references';
import { sha256 } from '@/domain/hash';
import { borrowBytes } from '@/domain/site/inserts';
import { PART } from '@/domain/site/parts';
import type { OutputFile, SiteConfig } from '@/domain/site/site';
import { type Findings, verifyFiles } from '@/domain/site/verify';
import { Prisma } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import { jsonRows, type RawDb } from '@/server/database/json-rows';
import type { Release } from '@/server/publishing/releases';
import type { RenderedPart } from '@/server/publishing/render/context';
import { renderParts } from '@/server/publishing/render/render-parts';
import { clearPath, clearUsedPath, removeFile } from '@worker/site/tree/files';
import { cachedBodies } from './body-cache';
import { reframeParts } from './reframe-parts';

export interface Batch {
  draft: Release;
  parts: string[];
  /** The standby tree. Without one, only the manifest is written. */
  root?: string;
  /** Parts of which the tree lacks a file. */
  lacking: string[];
  /** Parts of which only the frame changes, and the live release's settings. */
  reframed?: { parts: string[]; from: SiteConfig };
  cacheFolder: string;
}

export interface BuiltBatch extends Findings {
  changedFiles: number;
  /** All that was rendered. */
  paths: string[];
  /** Pages that a sitemap must now name. */
  newPages: string[];
  /** Parts that are made from the manifest, and that this batch has made stale. */
  followers: string[];
  /** Another worker has discarded the draft. */
  isTakenOver: boolean;
}

export interface Entry {
  path: string;
  sha256: string;
  part: string;
  role: OutputFile['role'];
  uses: string[];
}

const FOLLOWER_OF_ROLE: Partial<Record<Entry['role'], string>> = { list: PART.listSitemap, sitemap: PART.sitemapIndex };

/** What only one of two sets of entries has, by some view of an entry. */
function difference(one: readonly Entry[], other: readonly Entry[], view: (entry: Entry) => string[]): string[] {
  const sides = [new Set(one.flatMap(view)), new Set(other.flatMap(view))] as const;
  return [...sides[0], ...sides[1]].filter((item) => sides[0].has(item) !== sides[1].has(item));
}

function followersOf(ended: readonly Entry[], added: readonly Entry[]): string[] {
  const listings = difference(ended, added, ({ role, path }) =>
    FOLLOWER_OF_ROLE[role] ? [`${FOLLOWER_OF_ROLE[role]} ${path}`] : [],
  );
  const images = difference(ended, added, ({ uses }) => uses).flatMap((use) => parseAssetReference(use) ?? []);
  return unique([...listings.map((listing) => listing.split(' ', 1)[0]!), ...images.map(PART.image)]);
}

/** The draft's row is locked first, so nothing is written to a draft that another worker has discarded: that gives false. */
async function saveEntries(
  db: RawDb,
  { projectId, runId }: Release,
  ended: readonly Entry[],
  added: readonly Entry[],
): Promise<boolean> {
  const drafts = await db.$queryRaw<unknown[]>`
    WITH draft AS MATERIALIZED (SELECT id FROM publication_runs WHERE id = ${runId} AND status = 'building' FOR KEY SHARE),
    ended AS (
      UPDATE site_files SET to_run = ${runId}
      WHERE project_id = ${projectId} AND to_run IS NULL AND EXISTS (TABLE draft)
        -- A subquery, or the planner would estimate each path.
        AND path = ANY(ARRAY(SELECT unnest(${ended.map(({ path }) => path)}::text[])))
    ), added AS (
      INSERT INTO site_files (project_id, from_run, path, sha256, part, role, uses)
      SELECT ${projectId}, draft.id, entry.* FROM draft,
        json_to_recordset(${jsonParameter(added)}::json) entry(path text, sha256 text, part text, role text, uses text[])
    )
    TABLE draft`;
  return drafts.length > 0;
}

async function* makeParts(db: RawDb, batch: Batch, live: readonly Entry[]): AsyncGenerator<RenderedPart> {
  const { draft, root, reframed } = batch;
  const left = new Set(batch.parts);
  if (root && reframed?.parts.length) {
    const entries = live.filter(({ part }) => reframed.parts.includes(part));
    for (const made of reframeParts(root, entries, reframed.from, draft.config)) {
      left.delete(made.part);
      yield made;
    }
  }
  yield* renderParts(db, draft, [...left], cachedBodies(batch.cacheFolder));
}

/** Renders and verifies some parts, and writes what differs from the live release to the tree and the manifest. */
export async function buildBatch(db: RawDb, batch: Batch): Promise<BuiltBatch> {
  const { draft, parts, root, lacking } = batch;
  const live = await jsonRows<Entry>(
    db,
    Prisma.sql`SELECT path, sha256, part, role, uses FROM site_files
      WHERE project_id = ${draft.projectId} AND part = ANY(${parts}::text[]) AND to_run IS NULL`,
  );
  const findings: Findings = { faults: [], targets: new Map(), listed: [] };
  const unclaimed = new Map(live.map((entry) => [entry.path, entry]));
  const ended: Entry[] = [];
  const added: Entry[] = [];
  const newPages: string[] = [];
  const paths: string[] = [];
  for await (const { part, files } of makeParts(db, batch, live)) {
    verifyFiles(files, draft.config.baseUrl, findings);
    for (const file of files) {
      const { path, role } = file;
      const bytes = borrowBytes(file);
      const uses = file === files[0] ? unique(files.flatMap((other) => other.uses ?? [])) : [];
      const entry: Entry = { path, sha256: sha256(bytes), part, role, uses };
      const before = unclaimed.get(path);
      unclaimed.delete(path);
      paths.push(path);
      const isSame = before?.sha256 === entry.sha256;
      if (root && (!isSame || lacking.includes(part)))
        writeFileSync((before ? clearUsedPath : clearPath)(root, path), bytes);
      if (isSame && before.uses.join() === uses.join()) continue;
      if (before) ended.push(before);
      if (before?.role !== role && (role === 'article' || role === 'list')) newPages.push(path);
      added.push(entry);
    }
  }
  for (const entry of unclaimed.values()) {
    if (root) removeFile(root, entry.path);
    ended.push(entry);
  }
  const changedFiles = added.length + unclaimed.size;
  const isTakenOver = changedFiles > 0 && !(await saveEntries(db, draft, ended, added));
  return { ...findings, changedFiles, paths, newPages, followers: followersOf(ended, added), isTakenOver };
}
