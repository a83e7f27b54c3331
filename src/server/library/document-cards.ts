import type { Credibility, Tone } from '@/domain/sources/vocabulary';
import type { Tx } from '@/server/database/client';

/** A document as lists show it, to one person. */
export interface DocumentCard {
  id: number;
  url: string;
  title: string;
  excerpt: string;
  language: string;
  datedAt: Date;
  readingMinutes: number;
  tone: Tone | null;
  sourceId: number;
  sourceName: string;
  credibility: Credibility;
  categoryId: number | null;
  categoryName: string | null;
  isAccepted: boolean;
  isRead: boolean;
  isBookmarked: boolean;
}

/** In the order of `ids`. */
export function loadCards(tx: Tx, projectId: number, userId: string, ids: readonly number[]): Promise<DocumentCard[]> {
  return tx.$queryRaw`
    SELECT document.id, document.url, title, excerpt, language, dated_at AS "datedAt", reading_minutes AS "readingMinutes",
      tone::text, source_id AS "sourceId", source.name AS "sourceName", credibility::text,
      category_id AS "categoryId", category.name AS "categoryName",
      EXISTS (SELECT FROM knowledge_assets WHERE document_id = document.id AND withdrawn_at IS NULL) AS "isAccepted",
      coalesce(is_read, false) AS "isRead", coalesce(is_bookmarked, false) AS "isBookmarked"
    FROM unnest(${ids}::integer[]) WITH ORDINALITY AS wanted(id, place)
    JOIN library_documents document USING (id)
    JOIN sources source ON source.id = source_id
    LEFT JOIN categories category ON category.id = category_id
    LEFT JOIN reader_marks mark ON mark.document_id = document.id AND user_id = ${userId}
    WHERE source.project_id = ${projectId}
    ORDER BY place`;
}
