import type { Unit } from '@/server/database/unit-of-work';
import { oneAtATime } from '@/server/queue/one-at-a-time';

export function queuePublishBatch(unit: Unit, projectId: number): void {
  unit.enqueue({ stage: 'publish_batch', payload: {}, projectId, ...oneAtATime(`publish_batch:${projectId}`) });
}

/** Call after approvals and releases. The projects that have connections then look for targets that are behind. */
export async function queueDelivery(unit: Unit, projectIds: readonly number[]): Promise<void> {
  const connected = await unit.tx.$queryRaw<{ projectId: number }[]>`
    SELECT DISTINCT project_id AS "projectId" FROM connections
    WHERE project_id = ANY(${projectIds}::integer[]) AND NOT is_paused`;
  for (const { projectId } of connected) queuePublishBatch(unit, projectId);
}
