import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { glob } from 'tinyglobby';
import { chunks } from '@/domain/collections';
import { sha256 } from '@/domain/hash';
import { addressOf, homeAddress, searchBundle } from '@/domain/site/paths';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { inRun } from '@/server/publishing/release-sql';
import { type ManifestEntry, releasedFiles } from '@/server/publishing/released-files';
import type { Release } from '@/server/publishing/releases';
import type { Runtime } from '@/server/runtime';

/** The theme has its own search page, so Pagefind's interface is left out. */
const NEEDED = ['pagefind.js', 'pagefind-entry.json', '*.pf_meta', 'wasm.*', 'index/*', 'fragment/*'];
const ENTRY = 'pagefind-entry.json';

function succeeded<Reply extends { errors: string[] }>(reply: Reply): Reply {
  if (reply.errors.length > 0) throw new Error(`Pagefind failed: ${reply.errors[0]}`);
  return reply;
}

async function runPagefind(
  runtime: Runtime,
  live: Release,
  pages: readonly ManifestEntry[],
  outputPath: string,
  signal: AbortSignal,
): Promise<void> {
  const { createIndex } = await import('pagefind');
  const index = succeeded(await createIndex()).index!;
  try {
    for await (const { path, bytes } of releasedFiles(runtime, live, pages)) {
      signal.throwIfAborted();
      const html = bytes.toString();
      const opening = /<html[^>]*>/.exec(html)![0];
      const content = `${opening}<body>${html.slice(html.indexOf('<article'), html.lastIndexOf('</article>'))}</article></body></html>`;
      succeeded(await index.addHTMLFile({ url: `/${addressOf(path)}`, content }));
    }
    succeeded(await index.writeFiles({ outputPath }));
  } finally {
    await index.deleteIndex();
  }
}

/** Files are named after their content, and the entry file that names them comes last, so search works throughout. */
async function storeBundle(db: Tx, projectId: number, language: string, folder: string): Promise<void> {
  const names = (await glob(NEEDED, { cwd: folder })).toSorted((a, b) => Number(a === ENTRY) - Number(b === ENTRY));
  const stored = await db.searchFile.findMany({ where: { projectId, language }, select: { path: true, sha256: true } });
  const hashes = new Map(stored.map((file) => [file.path, file.sha256]));
  const bundle = searchBundle(language);
  for (const batch of chunks(names, 200)) {
    const read = await Promise.all(batch.map((name) => readFile(join(folder, name))));
    const files = read
      .map((bytes, at) => ({ path: bundle + batch[at], hash: sha256(bytes), bytes }))
      .filter(({ path, hash }) => hashes.get(path) !== hash);
    if (files.length === 0) continue;
    await db.$executeRaw`
      INSERT INTO search_files (project_id, language, path, sha256, bytes)
      VALUES ${Prisma.join(files.map(({ path, hash, bytes }) => Prisma.sql`(${projectId}, ${language}, ${path}, ${hash}, ${bytes})`))}
      ON CONFLICT (project_id, path) DO UPDATE SET sha256 = excluded.sha256, bytes = excluded.bytes`;
  }
  await db.$executeRaw`
    DELETE FROM search_files
    WHERE project_id = ${projectId} AND language = ${language} AND path <> ALL(${names.map((name) => bundle + name)}::text[])`;
}

/** Indexes a language's live articles, and keeps the result in the database, where every machine can read it. */
async function indexLanguage(runtime: Runtime, live: Release, language: string, signal: AbortSignal): Promise<void> {
  const { db } = runtime;
  const { projectId, runId } = live;
  const pages = await jsonRows<ManifestEntry>(
    db,
    Prisma.sql`SELECT path, sha256, part FROM site_files f
      WHERE project_id = ${projectId} AND starts_with(path, ${homeAddress(language)}) AND role = 'article' AND ${inRun('f', runId)}
      ORDER BY path`,
  );
  const folder = await mkdtemp(join(tmpdir(), 'forge-search-'));
  try {
    if (pages.length > 0) await runPagefind(runtime, live, pages, folder, signal);
    signal.throwIfAborted();
    await storeBundle(db, projectId, language, folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  await db.$executeRaw`
    INSERT INTO search_indexes (project_id, language, run_id) VALUES (${projectId}, ${language}, ${runId})
    ON CONFLICT (project_id, language) DO UPDATE SET run_id = excluded.run_id, built_at = now()`;
}

let indexing = 0;

/** Pagefind is one child process for all projects. It is stopped when the last has finished, which frees its memory. */
export async function indexLanguages(
  runtime: Runtime,
  live: Release,
  languages: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  const pagefind = await import('pagefind');
  const limit = pLimit(3);
  indexing += 1;
  const results = await Promise.allSettled(
    languages.map((language) => limit(indexLanguage, runtime, live, language, signal)),
  );
  indexing -= 1;
  if (indexing === 0) await pagefind.close();
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
