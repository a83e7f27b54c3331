import type { Unit } from '@/server/database/unit-of-work';
import { oneAtATime } from '@/server/queue/one-at-a-time';

/** Its order key is not the releases', so a long indexing never delays a correction. */
export function queueSearchIndex(unit: Unit, projectId: number, availableAt?: Date): void {
  unit.enqueue({ stage: 'search_index', payload: {}, projectId, availableAt, ...oneAtATime(`search:${projectId}`) });
}
