import { unique } from '@/domain/collections';
import type { Unit } from '@/server/database/unit-of-work';
import { oneAtATime } from '@/server/queue/one-at-a-time';
import { queueDelivery } from '@/server/sync/queue-delivery';

export function releaseKey(projectId: number): string {
  return `publication:${projectId}`;
}

/** Releases of one project run one at a time, and all that is marked before one starts goes out with it. */
export function queueRelease(unit: Unit, projectId: number): void {
  unit.enqueue({ stage: 'publication', payload: {}, projectId, ...oneAtATime(releaseKey(projectId)) });
}

/** Call when pages' approved revisions or link targets have changed. A page with no approved revision comes down. */
export async function markPagesForRelease(
  unit: Unit,
  pages: readonly { id: number; projectId: number }[],
): Promise<void> {
  if (pages.length === 0) return;
  const projectIds = pages.map((page) => page.projectId);
  await unit.tx.$executeRaw`
    INSERT INTO release_marks (project_id, kind, subject_id)
    SELECT unnest(${projectIds}::integer[]), 'page', unnest(${pages.map((page) => page.id)}::integer[])`;
  for (const projectId of unique(projectIds)) queueRelease(unit, projectId);
  // Repositories and string files follow approvals, whatever the release's schedule.
  await queueDelivery(unit, unique(projectIds));
}

/** Call when something else that the site shows has changed: categories, languages, the name, the address. */
export async function markSiteForRelease(unit: Unit, projectId: number): Promise<void> {
  await unit.tx.releaseMark.createMany({ data: { projectId, kind: 'site' } });
  queueRelease(unit, projectId);
}
