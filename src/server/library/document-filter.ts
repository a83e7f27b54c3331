import { z } from 'zod';
import { CREDIBILITIES, TONES } from '@/domain/sources/vocabulary';
import { Prisma, type Tx } from '@/server/database/client';
import { branchesOf } from '@/server/planning/category';

const id = z.int32().positive();

export const documentFilterSchema = z.object({
  query: z.string().max(300, 'Keep the search under 300 characters.').nullish(),
  sourceId: id.nullish(),
  /** With the categories below it. */
  categoryId: id.nullish(),
  tone: z.enum(TONES).nullish(),
  credibility: z.enum(CREDIBILITIES).nullish(),
  since: z.iso.date().nullish(),
  until: z.iso.date().nullish(),
  only: z.enum(['followed', 'unread', 'bookmarked', 'accepted']).nullish(),
  cursor: z
    .string()
    .regex(/^-?\d{1,13}_\d{1,9}$/)
    .nullish(),
});

export interface DocumentFilter extends z.infer<typeof documentFilterSchema> {
  projectId: number;
  userId: string;
}

export interface Place {
  id: number;
  datedAt: Date;
}

export const cursorOf = ({ datedAt, id }: Place): string => `${datedAt.getTime()}_${id}`;

/** Older documents never count as unread. */
const UNREAD_DAYS = 30;

export function isUnread(userId: string): Prisma.Sql {
  return Prisma.sql`dated_at > now() - make_interval(days => ${UNREAD_DAYS})
    AND NOT EXISTS (SELECT FROM reader_marks WHERE document_id = document.id AND user_id = ${userId} AND is_read)`;
}

async function withDescendants(tx: Tx, ids: number[]): Promise<number[]> {
  const categories = await tx.category.findMany({ where: branchesOf(ids), select: { id: true } });
  return categories.map((category) => category.id);
}

/** A filter, but for its words, as a condition on `library_documents document`. Ids are spelled out, for the planner. */
export async function conditionOf(tx: Tx, filter: DocumentFilter): Promise<Prisma.Sql> {
  const { projectId, userId, sourceId, categoryId, tone, credibility, since, until, only, cursor } = filter;
  const parts = [Prisma.sql`project_id = ${projectId}`];
  if (sourceId) parts.push(Prisma.sql`source_id = ${sourceId}`);
  if (categoryId) parts.push(Prisma.sql`category_id = ANY(${await withDescendants(tx, [categoryId])}::integer[])`);
  if (tone) parts.push(Prisma.sql`tone = ${tone}::tone`);
  if (credibility) {
    const sources = await tx.source.findMany({ where: { projectId, credibility }, select: { id: true } });
    parts.push(Prisma.sql`source_id = ANY(${sources.map((source) => source.id)}::integer[])`);
  }
  if (since) parts.push(Prisma.sql`dated_at >= ${new Date(since)}`);
  if (until) parts.push(Prisma.sql`dated_at <= ${new Date(`${until}T23:59:59.999Z`)}`);
  if (cursor) {
    const [time, last] = cursor.split('_').map(Number);
    parts.push(Prisma.sql`(dated_at, id) < (${new Date(time!)}, ${last})`);
  }
  if (only === 'bookmarked') {
    parts.push(Prisma.sql`id IN (SELECT document_id FROM reader_marks WHERE user_id = ${userId} AND is_bookmarked)`);
  }
  if (only === 'accepted') {
    parts.push(Prisma.sql`id IN (
      SELECT document_id FROM knowledge_assets WHERE project_id = ${projectId} AND withdrawn_at IS NULL)`);
  }
  if (only === 'unread') parts.push(isUnread(userId));
  // Someone who follows nothing yet sees everything, and so does someone who opens one source or topic.
  if ((only === 'followed' || only === 'unread') && !sourceId && !categoryId) {
    const follows = await tx.readerFollow.findMany({ where: { projectId, userId } });
    const sources = follows.flatMap((follow) => follow.sourceId ?? []);
    const topics = await withDescendants(
      tx,
      follows.flatMap((follow) => follow.categoryId ?? []),
    );
    if (follows.length > 0) {
      parts.push(Prisma.sql`(source_id = ANY(${sources}::integer[]) OR category_id = ANY(${topics}::integer[]))`);
    }
  }
  return Prisma.join(parts, ' AND ');
}
