import { groupBy } from '@/domain/collections';
import type { MarkdownFile } from '@/domain/import/parse-markdown-file';
import type { IncomingDocument } from '@/domain/library/document';
import type { Source, SourcePage } from '@/generated/prisma/client';
import { jsonParameter } from '@/server/database/json-parameter';
import type { Unit } from '@/server/database/unit-of-work';
import { type Stored, storeDocuments } from '@/server/library/store-documents';
import { lockPlan } from '@/server/planning/lock-plan';
import { importOwnPages } from './import-own-pages';
import { storable } from './storable';
import type { Validators } from './visit';

export type PageOfSource = SourcePage & { source: Source };

interface ReadPage {
  document: IncomingDocument;
  file?: MarkdownFile;
  validators?: Validators;
  /** Where its address led, after redirects. Null if its text came with the listing. */
  landedKey: string | null;
}

/** `skipped` pages are read again when they are next listed; `failed` ones only when they or the source change. */
export type PageOutcome = { status: 'stored'; read?: ReadPage } | { status: 'skipped' | 'failed'; fault?: string };

export interface SettledPage {
  page: PageOfSource;
  outcome: PageOutcome;
}

/** Records what became of pages: their documents go into the library, and own pages into their articles too. */
export async function settlePages(unit: Unit, settled: readonly SettledPage[]): Promise<Stored[]> {
  const { tx } = unit;
  if (settled.length === 0) return [];
  const ordered = settled.toSorted(
    (a, b) => a.page.source.projectId - b.page.source.projectId || a.page.id - b.page.id,
  );
  const ownProjects = ordered.flatMap(({ page: { source } }) => (source.isOwn ? source.projectId : []));
  if (ownProjects.length > 0) await lockPlan(tx, ...ownProjects);
  const rows = ordered.map(({ page: { id, version }, outcome }) => ({
    id,
    version,
    ...(outcome.status === 'stored'
      ? {
          status: 'stored',
          isRead: !!outcome.read,
          validators: outcome.read?.validators,
          landedKey: outcome.read?.landedKey,
        }
      : outcome),
  }));
  // A page that was listed anew in the meantime has another job coming, and one whose source is gone has no row.
  const current = await tx.$queryRaw<{ id: number }[]>`
    UPDATE source_pages page
    SET status = outcome.status, fault = outcome.fault, fetched = NULL, entry = entry - 'html' - 'summary',
      validators = CASE WHEN outcome.status = 'stored' THEN coalesce(outcome.validators, page.validators) END,
      landed_key = CASE WHEN outcome."isRead" THEN outcome."landedKey" ELSE page.landed_key END,
      updated_at = clock_timestamp()
    FROM jsonb_to_recordset(${jsonParameter(storable(rows))}::jsonb)
      AS outcome(
        id integer, version text, status source_page_status, fault text, "isRead" boolean, validators jsonb, "landedKey" text)
    WHERE page.id = outcome.id AND page.version IS NOT DISTINCT FROM outcome.version
    RETURNING page.id`;
  const ids = new Set(current.map(({ id }) => id));
  const read = ordered.flatMap(({ page, outcome }) =>
    outcome.status === 'stored' && outcome.read && ids.has(page.id) ? { page, ...outcome.read } : [],
  );

  const results: Stored[] = [];
  for (const pages of groupBy(read, ({ page }) => page.sourceId).values()) {
    const { source } = pages[0]!.page;
    const stored = await storeDocuments(
      unit,
      source,
      pages.map(({ document }) => document),
    );
    results.push(...stored);
    // One text at two addresses is one article.
    const texts = new Map(pages.map((one, at) => [stored[at]!.id, one] as const).toReversed());
    await importOwnPages(
      unit,
      source,
      [...texts.values()]
        .toReversed()
        .flatMap(({ page: { id, urlKey }, document: { url }, file }) =>
          file ? { sourcePageId: id, url, urlKey, file } : [],
        ),
    );
  }
  return results;
}
