import pLimit from 'p-limit';
import { chunks } from '@/domain/collections';
import { sha256 } from '@/domain/hash';
import { addressOf, articleAddress, fileOf, SEARCH_SHARDS, searchBundle, SHARD_SIZE } from '@/domain/site/paths';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { inRun } from '@/server/publishing/release-sql';
import { loadManifest, releasedFiles } from '@/server/publishing/released-files';
import { liveRelease, type Release } from '@/server/publishing/releases';
import { siteFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import { copyIndex } from './copy-index';
import { indexPages, type PageToIndex } from './pagefind';
import { isBelow } from './search-files';

interface Shard {
  number: number;
  isChanged: boolean;
}

/** The shards that hold a live page. A release that still waits for a person changes none. */
function loadShards(db: Tx, { projectId, runId }: Release, language: string): Promise<Shard[]> {
  return db.$queryRaw`
    SELECT position / ${SHARD_SIZE}::integer AS number,
      bool_or(from_run > indexed OR coalesce(to_run > indexed AND to_run <= ${runId}, false)) AS "isChanged"
    FROM publication_records r,
      coalesce((SELECT run_id FROM search_indexes WHERE project_id = ${projectId} AND language = ${language}), 0) indexed
    WHERE project_id = ${projectId} AND language = ${language} AND from_run <= ${runId}
    GROUP BY 1 HAVING bool_or(${inRun('r', runId)}) ORDER BY 1`;
}

async function readShard(runtime: Runtime, live: Release, language: string, shard: number): Promise<PageToIndex[]> {
  const records = await jsonRows<{ slug: string }>(
    runtime.db,
    Prisma.sql`SELECT slug FROM publication_records r
      WHERE project_id = ${live.projectId} AND language = ${language} AND ${inRun('r', live.runId)}
        AND position >= ${shard * SHARD_SIZE} AND position < ${(shard + 1) * SHARD_SIZE}
      ORDER BY position`,
  );
  const paths = records.map(({ slug }) => fileOf(articleAddress({ language, slug })));
  const pages: PageToIndex[] = [];
  for await (const { path, bytes } of releasedFiles(runtime, live, await loadManifest(runtime.db, live, paths))) {
    const opening = /<html[^>]*>/.exec(bytes.toString('latin1', 0, 200))![0];
    const article = bytes.toString('utf8', bytes.indexOf('<article'), bytes.lastIndexOf('</article>'));
    pages.push({ url: `/${addressOf(path)}`, content: `${opening}<body>${article}</article></body></html>` });
  }
  // A hundred releases later, this one's manifest has lost the files that they replaced.
  if (pages.length < paths.length) throw new Error('The site changed while it was being indexed.');
  return pages;
}

async function storeFiles(
  db: Tx,
  projectId: number,
  language: string,
  files: readonly { path: string; bytes: Buffer }[],
): Promise<void> {
  for (const batch of chunks(files, 200)) {
    await db.$executeRaw`
      INSERT INTO search_files AS stored (project_id, language, path, sha256, bytes)
      VALUES ${Prisma.join(batch.map(({ path, bytes }) => Prisma.sql`(${projectId}, ${language}, ${path}, ${sha256(bytes)}, ${bytes})`))}
      ON CONFLICT (project_id, path) DO UPDATE SET sha256 = excluded.sha256, bytes = excluded.bytes
      WHERE stored.sha256 <> excluded.sha256`;
  }
}

/** Files are named after their content, and those that name them come last, so search works throughout. */
async function indexLanguage(
  runtime: Runtime,
  projectId: number,
  language: string,
  signal: AbortSignal,
): Promise<void> {
  const { db, settings } = runtime;
  // Read for each language, since releases go on while a large site is indexed.
  const live = (await liveRelease(db, projectId))!;
  const bundle = searchBundle(language);
  const shards = await loadShards(db, live, language);
  for (const { number } of shards.filter(({ isChanged }) => isChanged)) {
    const folder = `${bundle}${number}/`;
    const files = (await indexPages(await readShard(runtime, live, language, number), signal))
      .map(({ name, bytes }) => ({ path: folder + name, bytes }))
      .toSorted((a, b) => Number(a.path.endsWith('.json')) - Number(b.path.endsWith('.json')));
    signal.throwIfAborted();
    await storeFiles(db, projectId, language, files);
    await db.$executeRaw`
      DELETE FROM search_files WHERE project_id = ${projectId} AND ${isBelow(folder)}
        AND path <> ALL(${files.map(({ path }) => path)}::text[])`;
  }
  const names = shards.map(({ number }) => String(number));
  const list = { path: bundle + SEARCH_SHARDS, bytes: Buffer.from(JSON.stringify(names)) };
  if (names.length > 0) await storeFiles(db, projectId, language, [list]);
  await db.$executeRaw`
    WITH dropped AS (
      DELETE FROM search_files WHERE project_id = ${projectId} AND ${isBelow(bundle)}
        AND split_part(path, '/', 3) <> ALL(${names.length > 0 ? [...names, SEARCH_SHARDS] : []}::text[])
    )
    INSERT INTO search_indexes (project_id, language, run_id) VALUES (${projectId}, ${language}, ${live.runId})
    ON CONFLICT (project_id, language) DO UPDATE SET run_id = excluded.run_id, built_at = now()`;
  await copyIndex(db, projectId, siteFolder(settings, projectId), language);
}

/** Indexes what changed in these languages, and keeps the result in the database, where every machine can read it. */
export async function indexLanguages(
  runtime: Runtime,
  projectId: number,
  languages: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  // One language is read or stored while another is indexed.
  const limit = pLimit(2);
  const results = await Promise.allSettled(
    languages.map((language) => limit(indexLanguage, runtime, projectId, language, signal)),
  );
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
