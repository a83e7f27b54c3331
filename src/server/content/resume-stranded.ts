import type { Unit } from '@/server/database/unit-of-work';
import { qaJob } from './content-jobs';
import { lockPages } from './lock-articles';
import { setStatus } from './set-status';

/** Sends texts through QA again whose check or rewrite was cancelled, since nothing else would ever move them on. */
export async function resumeStranded(unit: Unit, projectId: number): Promise<void> {
  const stranded = await unit.tx.$queryRaw<{ id: number }[]>`
    SELECT head_revision_id AS id FROM pages page
    JOIN project_languages language ON language.project_id = page.project_id AND language.code = page.language
    WHERE page.project_id = ${projectId} AND page.status IN ('checking', 'writing') AND head_revision_id IS NOT NULL
      AND NOT EXISTS (
        SELECT FROM generation_jobs job
        WHERE job.project_id = ${projectId} AND job.master_id = page.master_id AND job.language = page.language
          AND (job.status IN ('pending', 'running') OR (job.status = 'blocked' AND job.resolved_at IS NULL)))`;
  if (stranded.length === 0) return;
  const pages = await lockPages(unit.tx, {
    headRevisionId: { in: stranded.map(({ id }) => id) },
    status: { in: ['checking', 'writing'] },
  });
  await setStatus(unit.tx, pages, 'checking');
  for (const page of pages) unit.enqueue(qaJob(page, page.headRevisionId!));
}
