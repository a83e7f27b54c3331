import type { Document } from '@/domain/document/document';
import { prepareBody } from '@/domain/site/body';
import type { BodySource } from './context';

/** Renders the pages' Markdown. */
export const prepareBodies: BodySource = async (db, pages) => {
  if (pages.length === 0) return new Map();
  const rows = await db.$queryRaw<{ pageId: number; document: string }[]>`
    SELECT page_id AS "pageId", document::text FROM generated_contents
    WHERE id = ANY(${pages.map((page) => page.revisionId)}::integer[])`;
  return new Map(rows.map(({ pageId, document }) => [pageId, prepareBody(JSON.parse(document) as Document)]));
};
