import { unique } from '@/domain/collections';
import type { Tx } from '@/server/database/client';

/** Whoever changes a page locks its article first, and reads the page afterwards. One order of locks rules out deadlock. */
export async function lockArticles(tx: Tx, masterIds: readonly number[]): Promise<void> {
  await tx.$executeRaw`
    SELECT FROM article_masters WHERE id = ANY(${unique(masterIds)}::integer[]) ORDER BY id FOR NO KEY UPDATE`;
}
