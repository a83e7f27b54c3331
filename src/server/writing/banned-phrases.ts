import type { Actor } from '@/domain/actor';
import { DEFAULT_BANNED_PHRASES } from '@/domain/writing/default-prompts';
import type { Db, Tx } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';

/** The phrases that a project's model-written text must not hold. */
export async function loadBannedPhrases(db: Tx, projectId: number): Promise<string[]> {
  const own = await db.projectBannedPhrases.findUnique({ where: { projectId } });
  return own?.phrases ?? [...DEFAULT_BANNED_PHRASES];
}

/** Null restores the default list. */
export function saveBannedPhrases(db: Db, actor: Actor, projectId: number, phrases: string[] | null): Promise<void> {
  return transact(db, actor, async (unit) => {
    const lists = unit.tx.projectBannedPhrases;
    if (phrases) await lists.upsert({ where: { projectId }, create: { projectId, phrases }, update: { phrases } });
    else await lists.deleteMany({ where: { projectId } });
    unit.record({
      type: 'banned_phrases.saved',
      projectId,
      data: { count: (phrases ?? DEFAULT_BANNED_PHRASES).length },
    });
  });
}
