import type { Tx } from '@/server/database/client';

const PLAN_LOCKS = 1;

/** One change to a project's tree or titles at a time, so that nothing grows under a node that is being rejected. */
export async function lockPlan(tx: Tx, ...projectIds: number[]): Promise<void> {
  await tx.$executeRaw`
    SELECT pg_advisory_xact_lock(${PLAN_LOCKS}, id) FROM (SELECT DISTINCT unnest(${projectIds}::integer[]) AS id ORDER BY 1) ids`;
}
