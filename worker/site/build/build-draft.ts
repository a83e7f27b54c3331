import pLimit from 'p-limit';
import { chunks, groupBy } from '@/domain/collections';
import { JobCancelled } from '@/domain/jobs';
import { PART, parsePart, type PartKind } from '@/domain/site/parts';
import type { Fault } from '@/domain/site/verify';
import { loadManifest } from '@/server/publishing/released-files';
import { bodiesFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import type { Draft } from '@worker/site/draft/stage-draft';
import type { Builders } from './builders';
import { changedParts, handsOverLists } from './changed-parts';

export interface Built {
  changedFiles: number;
  faults: Fault[];
}

const PAGES_PER_BATCH = 960;
const LISTS_PER_BATCH = 6;

/** Images and the sitemap of lists are made from the manifest, and the index from that, so they come in later rounds. */
function roundOf(part: string): number {
  if (part === PART.sitemapIndex) return 2;
  return part === PART.listSitemap || parsePart(part).kind === 'image' ? 1 : 0;
}

/** Articles share queries, and near ones share their related articles too. Sitemaps and images are large. */
function toBatches(parts: readonly string[], languages: number, listsTogether: boolean): string[][] {
  const lists = listsTogether
    ? groupBy(parts, (part) => ['front', 'archive'].includes(parsePart(part).kind))
    : undefined;
  if (lists?.has(true)) return [lists.get(true)!, ...toBatches(lists.get(false) ?? [], languages, false)];
  const kinds = groupBy(parts, (part) => parsePart(part).kind);
  const sizes: Partial<Record<PartKind, number>> = {
    article: Math.min(100, Math.ceil(PAGES_PER_BATCH / languages)),
    archive: LISTS_PER_BATCH,
    front: LISTS_PER_BATCH / 2,
  };
  // The longest batches go first, so that the threads end together.
  return [...kinds]
    .toSorted(([a], [b]) => (sizes[b] ?? 1) - (sizes[a] ?? 1))
    .flatMap(([kind, own]) =>
      chunks(
        own.toSorted((a, b) => a.length - b.length || (a < b ? -1 : 1)),
        sizes[kind] ?? 1,
      ),
    );
}

// What is known of a path.
const RENDERED = 1;
const NEW_PAGE = 2;
const LISTED = 4;

/** Renders what the draft changes, and what the tree lacks, and verifies the result against the draft's manifest. */
export async function buildDraft(
  { db, settings }: Runtime,
  builders: Builders,
  draft: Draft,
  tree: { root?: string; lacking: ReadonlySet<string> },
  signal: AbortSignal,
): Promise<Built> {
  const { projectId, runId, number, token, config } = draft;
  const changes = await changedParts(db, draft);
  const parts = new Set([...changes.parts, ...tree.lacking]);
  const listsTogether = await handsOverLists(db, draft);
  const builder = await builders.forPages(parts.size * config.languages.length);
  const limit = pLimit(builder.concurrency);
  const built: Built = { changedFiles: 0, faults: [] };
  const targets = new Map<string, string>();
  const facts = new Map<string, number>();
  const factsOf = (path: string): number => facts.get(path) ?? 0;
  const note = (path: string, fact: number): unknown => facts.set(path, factsOf(path) | fact);
  const errors: unknown[] = [];

  async function build(batch: string[]): Promise<void> {
    if (errors.length > 0) return;
    signal.throwIfAborted();
    const result = await builder.build({
      draft: { projectId, runId, number, token, config },
      parts: batch,
      root: tree.root,
      lacking: batch.filter((part) => tree.lacking.has(part)),
      reframed: draft.live && { parts: batch.filter((part) => changes.reframed.has(part)), from: draft.live.config },
      cacheFolder: bodiesFolder(settings, projectId),
    });
    if (result.isTakenOver) throw new JobCancelled('Another worker took the release over.');
    built.changedFiles += result.changedFiles;
    built.faults.push(...result.faults);
    for (const path of result.paths) {
      note(path, RENDERED);
      targets.delete(path);
    }
    for (const [target, from] of result.targets) if (!(factsOf(target) & RENDERED)) targets.set(target, from);
    for (const path of result.newPages) note(path, NEW_PAGE);
    for (const path of result.listed) note(path, LISTED);
    for (const part of result.followers) parts.add(part);
  }

  for (const round of [0, 1, 2]) {
    const batches = toBatches(
      [...parts].filter((part) => roundOf(part) === round),
      config.languages.length,
      listsTogether,
    );
    // Every batch has ended before an error is passed on, so that nothing writes to the tree afterwards.
    await limit.map(batches, (batch) => build(batch).catch((error: unknown) => errors.push(error)));
    if (errors.length > 0) throw errors[0];
  }

  for (const paths of chunks([...targets.keys()], 10_000)) {
    for (const { path } of await loadManifest(db, draft, paths)) targets.delete(path);
  }
  for (const [target, path] of targets) built.faults.push({ path, reason: `Its link to ${target} leads nowhere.` });
  for (const [path, known] of facts) {
    if (known & NEW_PAGE && !(known & LISTED)) built.faults.push({ path, reason: 'No sitemap names it.' });
  }
  return built;
}
