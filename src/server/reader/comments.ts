import { z } from 'zod';
import type { Person } from '@/domain/actor';
import { found } from '@/domain/errors';
import { cleanText } from '@/domain/library/document';
import type { Db, Tx } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';

export const commentBodySchema = z
  .string()
  .max(4000, 'Keep the comment under 4,000 characters.')
  .transform(cleanText)
  .pipe(z.string().min(1, 'Write a comment first.'));

interface About {
  projectId: number;
  documentId: number;
}

function changeComments(
  db: Db,
  author: Person,
  { projectId, documentId }: About,
  change: (tx: Tx) => Promise<unknown>,
): Promise<void> {
  return transact(db, author, async (unit) => {
    found(
      await unit.tx.libraryDocument.findFirst({ where: { id: documentId, projectId }, select: { id: true } }),
      'document',
    );
    await change(unit.tx);
    unit.record({ type: 'document.commented', projectId, data: { documentId } });
  });
}

export function addComment(db: Db, author: Person, { body, ...about }: About & { body: string }): Promise<void> {
  const data = { documentId: about.documentId, authorId: author.id, authorName: author.name, body };
  return changeComments(db, author, about, (tx) => tx.documentComment.create({ data }));
}

/** Only its author may remove a comment. */
export function removeComment(
  db: Db,
  author: Person,
  { commentId, ...about }: About & { commentId: number },
): Promise<void> {
  const where = { id: commentId, documentId: about.documentId, authorId: author.id };
  return changeComments(db, author, about, (tx) => tx.documentComment.deleteMany({ where }));
}
