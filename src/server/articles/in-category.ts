import { Prisma } from '@/server/database/client';

/** The condition that `article` is in a category of any of the three levels. */
export function inCategory(categoryId: number): Prisma.Sql {
  return Prisma.sql`article.category_id IN (
    SELECT own.id FROM categories own LEFT JOIN categories parent ON parent.id = own.parent_id
    WHERE ${categoryId} IN (own.id, parent.id, parent.parent_id))`;
}
