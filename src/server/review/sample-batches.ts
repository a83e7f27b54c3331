import { unique } from '@/domain/collections';
import { sha256 } from '@/domain/hash';
import { qaJob } from '@/server/content/content-jobs';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';

// A batch is one language's translations in one category. While a person has a sample of it to read, the rest waits.

const SAMPLE_LOCKS = 2;

type BatchState = 'unsampled' | 'sampling' | 'passed' | 'failed';
export type SampleOutcome = 'sample' | 'awaiting_sample' | 'held' | 'approval';

export function batchOf(projectId: number, language: string, categoryId: number | null): string {
  return `${projectId}:${language}:${categoryId ?? 0}`;
}

async function lockBatches(tx: Tx, batches: readonly string[]): Promise<void> {
  await tx.$executeRaw`
    SELECT pg_advisory_xact_lock(${SAMPLE_LOCKS}, key)
    FROM (SELECT DISTINCT hashtext(unnest(${batches}::text[])) AS key ORDER BY 1) keys`;
}

/** Returns a function that says what becomes of each translation that passed QA. The first of a batch is always read. */
export async function openSampler(
  tx: Tx,
  batches: readonly string[],
): Promise<(batch: string, pageId: number, percent: number) => SampleOutcome> {
  const states = new Map<string, BatchState>();
  if (batches.length > 0) {
    await lockBatches(tx, batches);
    const rows = await tx.$queryRaw<{ batch: string; state: BatchState }[]>`
      SELECT batch, CASE
          WHEN bool_or(item.status = 'rejected' AND coalesce(page.approved_revision_id, 0) < item.revision_id
            AND page.status <> 'skipped') THEN 'failed'
          WHEN bool_or(item.status = 'pending') THEN 'sampling'
          WHEN bool_or(item.status = 'approved') THEN 'passed'
          ELSE 'unsampled' END AS state
      FROM review_items item JOIN pages page ON page.id = item.page_id
      WHERE batch = ANY(${unique(batches)}::text[]) AND reason = 'sample' GROUP BY batch`;
    for (const { batch, state } of rows) states.set(batch, state);
  }
  return (batch, pageId, percent) => {
    const state = states.get(batch) ?? 'unsampled';
    if (state === 'failed') return 'held';
    // Drawn from the page's id, so that looking again gives the same answer.
    const isDrawn = Number.parseInt(sha256(`sample ${pageId}`).slice(0, 8), 16) % 100 < percent;
    if (state !== 'unsampled' && !isDrawn) return state === 'sampling' ? 'awaiting_sample' : 'approval';
    states.set(batch, 'sampling');
    return 'sample';
  };
}

/** For a merge. The samples go along, so that texts that a sample holds back stay held. */
export async function joinBatches(unit: Unit, projectId: number, fromId: number, intoId: number): Promise<void> {
  const codes = (await unit.tx.projectLanguage.findMany({ where: { projectId } })).map(({ code }) => code);
  const [from, into] = [fromId, intoId].map((id) => codes.map((code) => batchOf(projectId, code, id)));
  await lockBatches(unit.tx, [...from!, ...into!]);
  await unit.tx.$executeRaw`
    UPDATE review_items SET batch = joined FROM unnest(${from}::text[], ${into}::text[]) pair(own, joined) WHERE batch = own`;
}

/** Has what waits in these batches routed again, now that a sample of theirs is decided. */
export async function reconsiderBatches(unit: Unit, batches: readonly string[]): Promise<void> {
  if (batches.length === 0) return;
  await lockBatches(unit.tx, batches);
  const waiting = await unit.tx.reviewItem.findMany({
    where: { batch: { in: [...batches] }, status: 'pending', reason: 'awaiting_sample' },
    select: { revisionId: true, page: { select: { projectId: true, masterId: true, language: true } } },
  });
  for (const { page, revisionId } of waiting) unit.enqueue(qaJob(page, revisionId));
}
