import type { Tx } from '@/server/database/client';

/** Locks every article that is written or may return. `lockPages` lists ids, and Prisma takes only 32,766 of them. */
export async function lockProjectArticles(tx: Tx, projectId: number): Promise<void> {
  await tx.$executeRaw`
    SELECT FROM article_masters WHERE project_id = ${projectId} AND title_status IN ('approved', 'rejected')
    ORDER BY id FOR NO KEY UPDATE`;
}
