import superjson from 'superjson';
import { PERIOD_NAMES } from '@/domain/job-filters';
import { SPENDING_GROUPS } from '@/domain/models/spending';
import { QUALITY_PERIOD_NAMES } from '@/domain/qa/quality-filter';
import { PAGE_STATES } from '@/domain/review/article-status';
import type { Runtime } from '@/server/runtime';
import { rollUp } from '@/server/status/history/roll-up';
import { editorApi } from './editor-api';
import { fillProject } from './fill-project';
import { percentile, seconds, withBenchRuntime } from './support';

type Queries = Record<string, () => Promise<unknown>>;

const ROUNDS = 20;

function each<Value extends string>(
  name: string,
  values: readonly Value[],
  query: (value: Value) => Promise<unknown>,
): Queries {
  return Object.fromEntries(values.map((value) => [`${name}_${value.replaceAll(' ', '_')}`, () => query(value)]));
}

/** What the screens ask for. The workspace, and the library with its sources, have benchmarks of their own. */
function screenQueries(runtime: Runtime, projectId: number): Queries {
  const api = editorApi(runtime);
  const project = { projectId };
  const today = new Date().toISOString().slice(0, 10);
  const weeksAgo = new Date(Date.now() - 21 * 86_400_000).toISOString().slice(0, 10);
  return {
    shell: () => api.projects.bySlug({ slug: 'home-heating' }),
    shell_notices: () => api.models.notices(project),
    ...each('search', ['r', 'room', 'boiler room 77', 'igloo'], (text) => api.search.everything({ projectId, text })),
    overview: () => api.projects.overview(project),
    overview_throughput: () => api.projects.throughput(project),
    overview_budgets: () => api.spending.budgets(project),
    activity: () => api.projects.activity(project),
    activity_page_100: () => api.projects.activity({ projectId, page: 100 }),
    activity_filtered: () => api.projects.activity({ projectId, person: 'Reviewer 3', kind: 'texts', to: weeksAgo }),
    activity_none_found: () => api.projects.activity({ projectId, kind: 'research' }),
    activity_people: () => api.projects.actors(project),
    plan: () => api.plan.columns({ projectId, l1: 1, l2: 17 }),
    titles: () => api.titles.batches(project),
    grid: () => api.articles.grid(project),
    grid_page_100: () => api.articles.grid({ projectId, page: 100 }),
    grid_search: () => api.articles.grid({ projectId, search: 'room 77' }),
    grid_none_found: () => api.articles.grid({ projectId, search: 'igloo' }),
    grid_category: () => api.articles.grid({ projectId, category: 17 }),
    ...each('grid', PAGE_STATES, (state) => api.articles.grid({ projectId, state })),
    grid_one_language: () => api.articles.grid({ projectId, state: 'approved', language: 'mt' }),
    category_choices: () => api.articles.categories(project),
    page_record: () => api.articles.record({ projectId, pageId: 22 }),
    review: () => api.review.queue(project),
    review_one_language: () => api.review.queue({ projectId, language: 'mt' }),
    review_finding: () => api.review.queue({ projectId, finding: 'facts' }),
    review_none_found: () => api.review.queue({ projectId, assignee: 'me' }),
    ...each('quality', QUALITY_PERIOD_NAMES, (period) => api.quality.statistics({ projectId, period })),
    glossary: () => api.glossary.list(project),
    knowledge_coverage: () => api.knowledge.coverage(project),
    library_topics: () => api.library.topics(project),
    issues: () => api.digests.list(project),
    publishing_status: () => api.publishing.status(project),
    publishing_releases: () => api.publishing.releases(project),
    publishing_changes: () => api.publishing.changes({ projectId, runId: 2 }),
    publishing_calendar: () => api.publishing.calendar(project),
    publishing_due: () => api.publishing.due({ projectId, day: today }),
    publishing_waves: () => api.publishing.toCome(project),
    publishing_pages: () => api.publishing.pages({ projectId, language: 'de' }),
    publishing_pages_none_found: () => api.publishing.pages({ projectId, language: 'de', search: 'igloo' }),
    publishing_categories: () => api.publishing.categories({ projectId, language: 'de' }),
    links: () => api.links.report(project),
    images: () => api.images.list(project),
    images_articles: () => api.images.articles({ projectId, search: 'room 77' }),
    sync_connections: () => api.sync.connections(project),
    sync_history: () => api.sync.history(project),
    keywords: () => api.files.keywords(project),
    retry_estimate: () => api.jobs.retry.estimate({ projectId, code: 'WORKER_LOST' }),
    queue: () => api.jobs.queue(project),
    ...each('jobs', ['unfinished', 'blocked', 'cancelled'], (view) => api.jobs.list({ projectId, view })),
    jobs_finished: () => api.jobs.list({ projectId, view: 'finished', after: 500_000 }),
    jobs_finished_one_stage: () => api.jobs.list({ projectId, view: 'finished', stage: 'publication', after: 500_000 }),
    jobs_finished_none_found: () => api.jobs.list({ projectId, view: 'finished', stage: 'index_now' }),
    ...each('statistics', PERIOD_NAMES, (period) => api.jobs.statistics({ projectId, period })),
    statistics_one_stage: () => api.jobs.history({ projectId, period: 'week', stage: 'transcreation' }),
    ...each('spending', SPENDING_GROUPS, (group) => api.spending.report({ projectId, period: 'all', group })),
    settings_languages: () => api.languages.list(project),
    settings_models: () => api.models.get(project),
    settings_prompts: () => api.writing.preview({ projectId, stage: 'transcreation' }),
    settings_templates: () => api.writing.categoryTemplates(project),
    settings_context: () => api.engines.analysis(project),
    settings_site: () => api.site.settings(project),
    settings_notifications: () => api.notifications.list(project),
    system: () => api.system.status(),
    system_history: () => api.system.history({ span: 'week' }),
    providers: () => api.providers.list(),
    people: () => api.people.list(),
  };
}

/** A procedure with its serialization, in milliseconds at the 95th percentile. */
async function timeQuery(query: Queries[string]): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round <= ROUNDS; round++)
    times.push(await seconds(async () => superjson.stringify(await query())));
  return 1000 * percentile(times, 0.95);
}

export default function benchmark(): Promise<Record<string, number>> {
  return withBenchRuntime({}, async (runtime) => {
    const projectId = await fillProject(runtime);
    const figures: Record<string, number> = { console_first_roll_up_s: await seconds(() => rollUp(runtime.db)) };
    await runtime.db.$executeRaw`ANALYZE`;
    for (const [name, query] of Object.entries(screenQueries(runtime, projectId)))
      figures[`console_${name}_p95_ms`] = await timeQuery(query);
    return figures;
  });
}
