import type { Unit } from '@/server/database/unit-of-work';

/**
 * Stops a project's work and loses none of it. Its jobs move to lanes that no worker serves, where `insertJobs` also puts
 * any that come later. A running job loses its lease, so it saves nothing and starts again after a restore.
 */
export async function archiveProject(unit: Unit, { projectId }: { projectId: number }): Promise<void> {
  const { count } = await unit.tx.archivedProject.createMany({ data: { projectId }, skipDuplicates: true });
  if (count === 0) return;
  // Waits for transactions that are adding jobs, which the update would otherwise miss.
  await unit.tx.$executeRaw`LOCK TABLE generation_jobs IN EXCLUSIVE MODE`;
  await unit.tx.$executeRaw`
    UPDATE generation_jobs SET lane = 'archived:' || lane, status = 'pending', lease_token = NULL
    WHERE project_id = ${projectId} AND status IN ('pending', 'running')`;
  unit.record({ type: 'project.archived', projectId, data: {} });
}

export async function restoreProject(unit: Unit, { projectId }: { projectId: number }): Promise<void> {
  const { count } = await unit.tx.archivedProject.deleteMany({ where: { projectId } });
  if (count === 0) return;
  await unit.tx.$executeRaw`LOCK TABLE generation_jobs IN EXCLUSIVE MODE`;
  await unit.tx.$executeRaw`
    UPDATE generation_jobs SET lane = split_part(lane, ':', 2) WHERE project_id = ${projectId} AND lane LIKE 'archived:%'`;
  unit.record({ type: 'project.restored', projectId, data: {} });
}
