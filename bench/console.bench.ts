import superjson from 'superjson';
import type { Db } from '@/server/database/client';
import { createProject } from '@/server/projects/create-project';
import { appRouter } from '@/trpc/root';
import { percentile, seconds, withBenchRuntime } from './support';

const actor = { kind: 'person', id: 'editor', name: 'Editor' } as const;
const ROUNDS = 20;

/** 4,368 categories, 10,000 articles in 24 languages, 10,000 waiting jobs, and a million finished over 30 days. */
async function fill(db: Db): Promise<void> {
  const statements = [
    `INSERT INTO categories (project_id, level, name, pillar_quality) SELECT 1, 1, n::text, 'hitl_approved' FROM generate_series(1, 16) n`,
    ...[1, 2].map(
      (level) => `INSERT INTO categories (project_id, parent_id, level, name, pillar_quality)
        SELECT 1, id, level + 1, n::text, 'hitl_approved' FROM categories, generate_series(1, 16) n WHERE level = ${level} ORDER BY id`,
    ),
    `INSERT INTO article_masters (project_id, category_id, title_status, intent_type, target_word_count)
      SELECT 1, 273 + n / 40, 'approved', 'how_to', 1200 FROM generate_series(0, 9999) n`,
    `INSERT INTO article_metas (master_id, title, subject) SELECT id, 'How to heat room ' || id, id::text FROM article_masters`,
    `INSERT INTO pages (project_id, master_id, language, is_source, status)
      SELECT 1, id, code, is_source, 'writing' FROM article_masters, project_languages`,
    `INSERT INTO generation_jobs (project_id, stage, lane, payload, master_id, language, status, locked_at, finished_at)
      SELECT 1, (ARRAY['qa', 'transcreation'])[1 + n % 2], 'model', '{}', 1 + n % 10000, 'de', 'done', at - interval '1 s' * random(), at
      FROM generate_series(1, 1000000) n, LATERAL (SELECT now() - (1000000 - n) * interval '2.592 s' AS at) moment`,
    `INSERT INTO generation_jobs (project_id, stage, lane, payload, master_id) SELECT 1, 'source_content', 'model', '{}', id FROM article_masters`,
    `INSERT INTO execution_events (project_id, type, data)
      SELECT 1, (ARRAY['job.done', 'revision.added'])[1 + n % 2], '{}' FROM generate_series(1, 1000000) n`,
    'VACUUM ANALYZE',
  ];
  for (const statement of statements) await db.$executeRawUnsafe(statement);
}

/** Each screen's procedure with its serialization, at the 95th percentile. */
export default function benchmark(): Promise<Record<string, number>> {
  return withBenchRuntime({}, async (runtime) => {
    const { id: projectId } = await createProject(runtime.db, actor, { topic: 'Home heating', usesDemoModel: true });
    await fill(runtime.db);
    const api = appRouter.createCaller({ runtime, actor, access: { isAdministrator: true, memberships: [] } });
    const queries: Record<string, () => Promise<unknown>> = {
      overview: () => api.projects.overview({ projectId }),
      activity: () => api.projects.activity({ projectId }),
      plan: () => api.plan.columns({ projectId }),
      titles: () => api.titles.batches({ projectId }),
      queue: () => api.jobs.queue({ projectId }),
      unfinished_jobs: () => api.jobs.list({ projectId, view: 'unfinished' }),
      finished_jobs: () => api.jobs.list({ projectId, view: 'finished', after: 500_000 }),
      cancelled_jobs: () => api.jobs.list({ projectId, view: 'cancelled' }),
      hour_statistics: () => api.jobs.statistics({ projectId, period: 'hour' }),
      day_statistics: () => api.jobs.statistics({ projectId, period: 'day' }),
      week_statistics: () => api.jobs.statistics({ projectId, period: 'week' }),
    };
    const figures: Record<string, number> = {};
    for (const [name, query] of Object.entries(queries)) {
      const times: number[] = [];
      for (let round = 0; round <= ROUNDS; round++)
        times.push(await seconds(async () => superjson.stringify(await query())));
      figures[`console_${name}_p95_ms`] = 1000 * percentile(times, 0.95);
    }
    return figures;
  });
}
