import { DEFAULT_BANNED_PHRASES } from '@/domain/writing/default-prompts';
import type { Tx } from '@/server/database/client';

/** The phrases that a project's model-written text must not hold. */
export async function loadBannedPhrases(db: Tx, projectId: number): Promise<string[]> {
  const own = await db.projectBannedPhrases.findUnique({ where: { projectId } });
  return own?.phrases ?? [...DEFAULT_BANNED_PHRASES];
}
