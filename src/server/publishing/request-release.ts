import { found } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { wakeJobs } from '@/server/queue/wake-jobs';
import { markSiteForRelease, queueRelease } from './mark-for-release';

/** A person's latest request replaces any that has not gone out, and does not wait out a failed attempt's pause. */
async function request(unit: Unit, projectId: number, kind: 'release' | 'rollback', subjectId?: number): Promise<void> {
  await unit.tx.releaseMark.deleteMany({ where: { projectId, kind: { in: ['release', 'rollback'] } } });
  await unit.tx.releaseMark.createMany({ data: { projectId, kind, subjectId } });
  await wakeJobs(unit.tx, { projectId, codes: ['ENOSPC', 'EDQUOT', 'EACCES', 'EROFS', 'JOB_FAILED'] });
  queueRelease(unit, projectId);
}

export async function requestRelease(unit: Unit, { projectId }: { projectId: number }): Promise<void> {
  await request(unit, projectId, 'release');
  unit.record({ type: 'release.requested', projectId, data: {} });
}

/** Restores an earlier release as a new one. Releases then wait for a person, or the next would undo it. */
export async function rollBack(unit: Unit, { projectId, runId }: { projectId: number; runId: number }): Promise<void> {
  const where = { id: runId, projectId, status: 'published' } as const;
  found(await unit.tx.publicationRun.findFirst({ where, select: { id: true } }), 'release');
  await unit.tx.siteSettings.update({ where: { projectId }, data: { releasesByHand: true } });
  await request(unit, projectId, 'rollback', runId);
  unit.record({ type: 'rollback.requested', projectId, data: { runId } });
}

export async function setReleasesByHand(
  unit: Unit,
  { projectId, byHand }: { projectId: number; byHand: boolean },
): Promise<void> {
  await unit.tx.siteSettings.update({ where: { projectId }, data: { releasesByHand: byHand } });
  await markSiteForRelease(unit, projectId);
  unit.record({ type: 'site.changed', projectId, data: { setting: 'releases' } });
}
