import { indexById, unique } from '@/domain/collections';
import type { Document } from '@/domain/document/document';
import type { Revision } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';

export type LoadedRevision = Pick<
  Revision,
  'id' | 'pageId' | 'sourceRevisionId' | 'contentSha256' | 'authorKind' | 'reason'
> & {
  document: Document;
};

/** Looks up a revision by an id that may be missing. */
export type Revisions = (id: number | null | undefined) => LoadedRevision | undefined;

/** Revisions with their documents. Each is read once, however many pages name it. */
export async function loadRevisions(tx: Tx, ids: readonly (number | null | undefined)[]): Promise<Revisions> {
  const wanted = unique(ids.filter((id) => typeof id === 'number'));
  // As text, since Prisma would otherwise walk through every document to look for special values.
  const rows =
    wanted.length === 0
      ? []
      : await tx.$queryRaw<(Omit<LoadedRevision, 'document'> & { document: string })[]>`
          SELECT id, page_id AS "pageId", source_revision_id AS "sourceRevisionId", content_sha256 AS "contentSha256",
            author_kind::text AS "authorKind", reason, document::text
          FROM generated_contents WHERE id = ANY(${wanted}::integer[])`;
  const revisions = indexById(rows.map((row) => ({ ...row, document: JSON.parse(row.document) as Document })));
  return (id) => revisions.get(id ?? 0);
}
