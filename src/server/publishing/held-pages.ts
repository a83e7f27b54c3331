import type { Tx } from '@/server/database/client';
import { IS_WITHDRAWN } from './release-sql';

const CATCHING_UP = 'It was withdrawn and its source has changed; it returns when the new translation is approved.';

/** Keeps an article's withdrawn translations off the site if their approved text lags. A later approval ends the hold. */
export async function holdUntilCaughtUp(tx: Tx, masterId: number, language?: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO held_pages (page_id, project_id, revision_id, reason)
    SELECT page.id, page.project_id, approved.id, ${CATCHING_UP} FROM pages page
    JOIN generated_contents approved ON approved.id = page.approved_revision_id
    JOIN pages source ON source.master_id = page.master_id AND source.is_source
    WHERE page.master_id = ${masterId} AND page.language = coalesce(${language ?? null}::text, page.language)
      AND approved.source_revision_id < source.approved_revision_id AND ${IS_WITHDRAWN}
    ON CONFLICT (page_id) DO UPDATE SET revision_id = excluded.revision_id, reason = excluded.reason`;
}

/** Gives pages that were held back for a fault another try. */
export async function liftHolds(tx: Tx, pageIds: readonly number[]): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM held_pages WHERE page_id = ANY(${pageIds}::integer[])
      AND (reason <> ${CATCHING_UP} OR revision_id <> (SELECT approved_revision_id FROM pages WHERE id = page_id))`;
}
