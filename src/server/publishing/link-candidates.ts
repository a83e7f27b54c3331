import type { Tx } from '@/server/database/client';

/** For each article, the others that its draft may link to. */
export async function linkCandidates(
  _db: Tx,
  _masterIds: readonly number[],
): Promise<Map<number, { masterId: number; title: string }[]>> {
  return new Map();
}
