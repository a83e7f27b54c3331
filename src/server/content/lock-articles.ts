import { unique } from '@/domain/collections';
import type { Page } from '@/generated/prisma/client';
import type { Prisma, Tx } from '@/server/database/client';

/** Whoever changes a page locks its article first, and reads the page afterwards. One order of locks rules out deadlock. */
export async function lockArticles(tx: Tx, masterIds: readonly number[]): Promise<void> {
  await tx.$executeRaw`
    SELECT FROM article_masters WHERE id = ANY(${unique(masterIds)}::integer[]) ORDER BY id FOR NO KEY UPDATE`;
}

/** Locks the articles of some pages, and returns those pages as they are under the lock. */
export async function lockPages(tx: Tx, where: Prisma.PageWhereInput): Promise<Page[]> {
  const pages = await tx.page.findMany({ where, select: { masterId: true } });
  if (pages.length === 0) return [];
  const locked = new Set(pages.map((page) => page.masterId));
  await lockArticles(tx, [...locked]);
  return (await tx.page.findMany({ where }))
    .filter((page) => locked.has(page.masterId))
    .toSorted((a, b) => a.id - b.id);
}
