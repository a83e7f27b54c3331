import type { Tx } from '@/server/database/client';

const CATCHING_UP = 'Its source changed while it was withdrawn; it returns when the new translation is approved.';

/** Keeps these pages' approved text off the site. A later approval ends the hold. */
export async function holdUntilCaughtUp(tx: Tx, pageIds: readonly number[]): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO held_pages (page_id, project_id, revision_id, reason)
    SELECT id, project_id, approved_revision_id, ${CATCHING_UP} FROM pages
    WHERE id = ANY(${pageIds}::integer[]) AND approved_revision_id IS NOT NULL
    ON CONFLICT (page_id) DO UPDATE SET revision_id = excluded.revision_id, reason = excluded.reason`;
}

/** Gives pages that were held back for a fault another try. */
export async function liftHolds(tx: Tx, pageIds: readonly number[]): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM held_pages WHERE page_id = ANY(${pageIds}::integer[])
      AND (reason <> ${CATCHING_UP} OR revision_id <> (SELECT approved_revision_id FROM pages WHERE id = page_id))`;
}
