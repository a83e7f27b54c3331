import type { Tx } from '@/server/database/client';

/** Ends the reports that these own pages are gone. */
export async function dismissBlocked(tx: Tx, projectId: number, pages: readonly { id: number }[]): Promise<void> {
  if (pages.length === 0) return;
  await tx.$executeRaw`
    UPDATE generation_jobs SET resolved_at = now()
    WHERE project_id = ${projectId} AND status = 'blocked' AND resolved_at IS NULL AND error_code = 'source_404'
      AND (payload ->> 'sourcePageId')::integer = ANY(${pages.map(({ id }) => id)}::integer[])`;
}
