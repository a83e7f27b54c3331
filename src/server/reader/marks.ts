import { found } from '@/domain/errors';
import type { Db } from '@/server/database/client';
import { conditionOf, type DocumentFilter } from '@/server/library/document-filter';
import type { DocumentKey } from '@/server/library/load-document';

/** A mark that is left out stays as it is. */
export async function markDocument(
  db: Db,
  { projectId, userId, documentId, isRead, isBookmarked }: DocumentKey & { isRead?: boolean; isBookmarked?: boolean },
): Promise<void> {
  const marked = await db.$queryRaw<unknown[]>`
    INSERT INTO reader_marks AS mark
    SELECT id, ${userId}, ${isRead ?? false}, ${isBookmarked ?? false}
    FROM library_documents WHERE id = ${documentId} AND project_id = ${projectId}
    ON CONFLICT (document_id, user_id) DO UPDATE
    SET is_read = coalesce(${isRead ?? null}, mark.is_read), is_bookmarked = coalesce(${isBookmarked ?? null}, mark.is_bookmarked)
    RETURNING 1`;
  found(marked[0], 'document');
}

/** Marks the feed as read, or one source or topic. */
export async function markAllRead(
  db: Db,
  filter: Pick<DocumentFilter, 'projectId' | 'userId' | 'sourceId' | 'categoryId'>,
): Promise<void> {
  await db.$executeRaw`
    INSERT INTO reader_marks (document_id, user_id, is_read)
    SELECT id, ${filter.userId}, true FROM library_documents document
    WHERE ${await conditionOf(db, { ...filter, only: 'unread' })}
    ON CONFLICT (document_id, user_id) DO UPDATE SET is_read = true`;
}
