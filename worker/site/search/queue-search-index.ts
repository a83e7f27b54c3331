import type { Unit } from '@/server/database/unit-of-work';

/** Its order key is not the releases', so a long indexing never delays a correction. */
export function queueSearchIndex(unit: Unit, projectId: number, availableAt?: Date): void {
  const key = `search:${projectId}`;
  unit.enqueue({ stage: 'search_index', payload: {}, projectId, availableAt, dedupeKey: key, orderKey: key });
}
