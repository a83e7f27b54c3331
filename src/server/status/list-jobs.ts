import type { JobView } from '@/domain/job-filters';
import type { StageName } from '@/domain/jobs';
import type { JobStatus } from '@/generated/prisma/client';
import { type Db, Prisma } from '@/server/database/client';
import { activeSpans } from './history/stage-facts';

export interface JobFilter {
  projectId: number;
  view: JobView;
  stage?: StageName | null;
  language?: string | null;
  /** Why it is blocked or waits. */
  code?: string | null;
  /** The last job of the page before. */
  after?: number | null;
}

export interface ListedJob {
  id: number;
  stage: StageName;
  status: JobStatus;
  /** The article or category that it is about. */
  subject: string | null;
  masterId: number | null;
  language: string | null;
  attempts: number;
  reason: string | null;
  /** Whether a person has retried or dismissed it. */
  isResolved: boolean;
  /** When it finished or started, or else when it is due. */
  at: Date;
}

const PAGE_SIZE = 50;

const BLOCKED = Prisma.sql`status = 'blocked' AND resolved_at IS NULL`;
export const JOB_CONDITIONS: Record<JobView, Prisma.Sql> = {
  unfinished: Prisma.sql`(status IN ('pending', 'running') OR ${BLOCKED})`,
  blocked: BLOCKED,
  running: Prisma.sql`status = 'running'`,
  waiting: Prisma.sql`status = 'pending'`,
  finished: Prisma.sql`finished_at IS NOT NULL AND NOT (${BLOCKED})`,
  cancelled: Prisma.sql`finished_at IS NOT NULL AND status = 'cancelled'`,
};

/** A page of jobs: unfinished ones oldest first, finished ones latest first. */
export async function listJobs(
  db: Db,
  { projectId, view, stage, language, code, after }: JobFilter,
): Promise<{ jobs: ListedJob[]; next: number | null }> {
  const isHistory = view === 'finished' || view === 'cancelled';
  // `id + 0` keeps the planner from walking the primary key through every finished job.
  const order = isHistory ? Prisma.sql`finished_at DESC, job.id DESC` : Prisma.sql`job.id + 0`;
  const beyondCursor = isHistory
    ? Prisma.sql`(finished_at, id) < ((SELECT finished_at FROM generation_jobs WHERE id = ${after}), ${after})`
    : Prisma.sql`id + 0 > ${after}`;
  const conditions = [
    Prisma.sql`project_id = ${projectId}`,
    JOB_CONDITIONS[view],
    ...(stage ? [Prisma.sql`stage = ${stage}`] : []),
    ...(language ? [Prisma.sql`language = ${language}`] : []),
    ...(code ? [Prisma.sql`error_code = ${code}`] : []),
    ...(after ? [beyondCursor] : []),
  ];
  const newest = (where: Prisma.Sql[]): Prisma.Sql =>
    Prisma.sql`SELECT * FROM generation_jobs job WHERE ${Prisma.join(where, ' AND ')} ORDER BY ${order} LIMIT ${PAGE_SIZE + 1}`;
  // A rare stage would be sought through the whole history, so only the hours in which it finished a job are read.
  const chosen =
    view === 'finished' && stage
      ? Prisma.sql`
          SELECT job.* FROM (${activeSpans(projectId, stage)}) span,
            LATERAL (${newest([...conditions, Prisma.sql`finished_at >= span.since AND finished_at < span.until`])}) job
          ORDER BY span.since DESC, ${order} LIMIT ${PAGE_SIZE + 1}`
      : newest(conditions);
  const rows = await db.$queryRaw<ListedJob[]>`
    SELECT job.id::float8 AS id, stage, status::text, coalesce(meta.title, category.name) AS subject, language, attempts,
      master_id AS "masterId",
      CASE WHEN status <> 'running' THEN error_message END AS reason, resolved_at IS NOT NULL AS "isResolved",
      coalesce(finished_at, CASE WHEN status = 'running' THEN locked_at END, available_at) AS at
    FROM (${chosen}) job
    LEFT JOIN article_metas meta USING (master_id)
    LEFT JOIN categories category ON category.id = coalesce(payload->>'categoryId', payload->>'parentId')::int
    ORDER BY ${order}`;
  const jobs = rows.slice(0, PAGE_SIZE);
  return { jobs, next: rows.length > PAGE_SIZE ? jobs.at(-1)!.id : null };
}
