import { found } from '@/domain/errors';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { markPagesForRelease } from './mark-for-release';

export async function requireArticle(db: Tx, projectId: number, id: number): Promise<void> {
  found(await db.article.findFirst({ where: { id, projectId }, select: { id: true } }), 'article');
}

export async function markArticles(unit: Unit, projectId: number, masterIds: number[]): Promise<void> {
  const where = { projectId, masterId: { in: masterIds } };
  await markPagesForRelease(unit, await unit.tx.page.findMany({ where, select: { id: true, projectId: true } }));
}
