import type { Actor } from '@/domain/actor';
import { found } from '@/domain/errors';
import type { Db } from '@/server/database/client';
import { changeGlossary } from './change-glossary';

export function deleteTerm(db: Db, actor: Actor, { projectId, id }: { projectId: number; id: number }): Promise<void> {
  return changeGlossary(db, actor, projectId, async ({ unit, known }) => {
    const { term } = found(
      [...known.values()].find((one) => one.id === id),
      'term',
    );
    await unit.tx.glossaryEntry.delete({ where: { id } });
    unit.record({ type: 'term.deleted', projectId, data: { term } });
  });
}
