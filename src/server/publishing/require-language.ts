import { found } from '@/domain/errors';
import type { Tx } from '@/server/database/client';

export async function requireLanguage(db: Tx, projectId: number, code: string): Promise<void> {
  found(await db.projectLanguage.findFirst({ where: { projectId, code }, select: { code: true } }), 'language');
}
