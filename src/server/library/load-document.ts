import { unique } from '@/domain/collections';
import { found } from '@/domain/errors';
import { parseSearch } from '@/domain/library/search-query';
import { foldedWords } from '@/domain/library/words';
import type { DocumentComment, LibraryDocument } from '@/generated/prisma/client';
import { type Db, Prisma } from '@/server/database/client';
import { type DocumentCard, loadCards } from './document-cards';
import { matchWords } from './match-words';

export interface DocumentKey {
  projectId: number;
  userId: string;
  documentId: number;
}

export interface DocumentView
  extends DocumentCard, Pick<LibraryDocument, 'body' | 'author' | 'labels' | 'tokens' | 'publishedAt'> {
  /** The categories that its present text is knowledge for; null stands for the whole project. */
  acceptedFor: (number | null)[];
  comments: (Omit<DocumentComment, 'authorId'> & { isMine: boolean })[];
}

export async function loadDocument(db: Db, { projectId, userId, documentId }: DocumentKey): Promise<DocumentView> {
  const card = found((await loadCards(db, projectId, userId, [documentId]))[0], 'document');
  const [text, assets, comments] = await Promise.all([
    db.libraryDocument.findUniqueOrThrow({
      where: { id: documentId },
      select: { body: true, author: true, labels: true, tokens: true, publishedAt: true },
    }),
    db.knowledgeAsset.findMany({ where: { documentId, withdrawnAt: null }, select: { categoryId: true, text: true } }),
    db.documentComment.findMany({ where: { documentId }, orderBy: { id: 'asc' } }),
  ]);
  return {
    ...card,
    ...text,
    acceptedFor: assets.filter((asset) => asset.text === text.body).map(({ categoryId }) => categoryId),
    comments: comments.map(({ authorId, ...comment }) => ({ ...comment, isMine: authorId === userId })),
  };
}

const RELATED = 5;
const CANDIDATES = 25;
const KEY_WORDS = 4;

/** Documents that hold two of the title's longest words, those most like it first, and then the topic's newest. */
export async function relatedDocuments(
  db: Db,
  { projectId, userId, documentId }: DocumentKey,
): Promise<DocumentCard[]> {
  const { title, excerpt, categoryId } = found((await loadCards(db, projectId, userId, [documentId]))[0], 'document');
  const telling = (text: string): string[] => unique(foldedWords(text)).filter((word) => Buffer.byteLength(word) > 3);
  const keys = telling(title)
    .toSorted((a, b) => b.length - a.length)
    .slice(0, KEY_WORDS);
  const pairs = keys.flatMap((word, at) => keys.slice(at + 1).map((other) => `${word} ${other}`));
  const others = Prisma.sql`project_id = ${projectId} AND id <> ${documentId}`;
  const alike = await matchWords(db, projectId, others, parseSearch(pairs.join(' or ')), CANDIDATES);
  const ofTopic = categoryId
    ? await db.libraryDocument.findMany({
        where: { categoryId, id: { not: documentId } },
        orderBy: { datedAt: 'desc' },
        select: { id: true },
        take: RELATED,
      })
    : [];
  const own = new Set(telling(`${title} ${excerpt}`));
  const likeness = (card: DocumentCard): number =>
    telling(`${card.title} ${card.excerpt}`).filter((word) => own.has(word)).length;
  const cards = await loadCards(db, projectId, userId, unique([...alike, ...ofTopic].map(({ id }) => id)));
  return cards.toSorted((a, b) => likeness(b) - likeness(a)).slice(0, RELATED);
}
