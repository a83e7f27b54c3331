import type { Tx } from '@/server/database/client';

/** The phrases that a project's model-written text must not hold. */
export async function loadBannedPhrases(_db: Tx, _projectId: number): Promise<string[]> {
  return [];
}
