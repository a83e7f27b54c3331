import { join } from 'node:path';
import pLimit from 'p-limit';
import { chunks, groupBy } from '@/domain/collections';
import { PART, parsePart } from '@/domain/site/parts';
import type { Fault } from '@/domain/site/verify';
import { loadManifest } from '@/server/publishing/released-files';
import { siteFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import type { Draft } from '@worker/site/draft/stage-draft';
import type { Builders } from './builders';
import { changedParts } from './changed-parts';

export interface Built {
  changedFiles: number;
  faults: Fault[];
}

const PAGES_PER_BATCH = 180;

/** Images and the sitemap of lists are made from the manifest, and the index from that, so they come in later rounds. */
function roundOf(part: string): number {
  if (part === PART.sitemapIndex) return 2;
  return part === PART.listSitemap || parsePart(part).kind === 'image' ? 1 : 0;
}

/** Articles share queries, and near ones share their related articles too. */
function toBatches(parts: readonly string[], languages: number): string[][] {
  const kinds = groupBy(parts, (part) => parsePart(part).kind === 'article');
  const articles = (kinds.get(true) ?? []).toSorted((a, b) => a.length - b.length || (a < b ? -1 : 1));
  return [
    ...chunks(articles, Math.min(50, Math.ceil(PAGES_PER_BATCH / languages))),
    ...chunks(kinds.get(false) ?? [], 1),
  ];
}

/** Renders what the draft changes, and what the tree lacks, and verifies the result against the draft's manifest. */
export async function buildDraft(
  { db, settings }: Runtime,
  builders: Builders,
  draft: Draft,
  tree: { root?: string; lacking: ReadonlySet<string> },
  signal: AbortSignal,
): Promise<Built> {
  const { projectId, runId, number, token, config } = draft;
  const parts = new Set([...(await changedParts(db, draft)), ...tree.lacking]);
  const builder = await builders.forPages(parts.size * config.languages.length);
  const limit = pLimit(builder.concurrency);
  const built: Built = { changedFiles: 0, faults: [] };
  const targets = new Map<string, string>();
  const rendered = new Set<string>();
  const listed = new Set<string>();
  const newPages: string[] = [];
  const errors: unknown[] = [];

  async function build(batch: string[]): Promise<void> {
    if (errors.length > 0) return;
    signal.throwIfAborted();
    const result = await builder.build({
      draft: { projectId, runId, number, token, config },
      parts: batch,
      root: tree.root,
      lacking: batch.filter((part) => tree.lacking.has(part)),
      cacheFolder: join(siteFolder(settings, projectId), 'bodies'),
    });
    built.changedFiles += result.changedFiles;
    built.faults.push(...result.faults);
    newPages.push(...result.newPages);
    for (const path of result.paths) {
      rendered.add(path);
      targets.delete(path);
    }
    for (const [target, from] of result.targets) if (!rendered.has(target)) targets.set(target, from);
    for (const path of result.listed) listed.add(path);
    for (const part of result.followers) parts.add(part);
  }

  for (const round of [0, 1, 2]) {
    const batches = toBatches(
      [...parts].filter((part) => roundOf(part) === round),
      config.languages.length,
    );
    // Every batch has ended before an error is passed on, so that nothing writes to the tree afterwards.
    await limit.map(batches, (batch) => build(batch).catch((error: unknown) => errors.push(error)));
    if (errors.length > 0) throw errors[0];
  }

  for (const paths of chunks([...targets.keys()], 10_000)) {
    for (const { path } of await loadManifest(db, draft, paths)) targets.delete(path);
  }
  for (const [target, path] of targets) built.faults.push({ path, reason: `Its link to ${target} leads nowhere.` });
  for (const path of newPages) if (!listed.has(path)) built.faults.push({ path, reason: 'No sitemap names it.' });
  return built;
}
