import { chunks } from '@/domain/collections';
import { UserError } from '@/domain/errors';
import { URGENT } from '@/domain/jobs';
import { DEMO_PROVIDER } from '@/domain/models/providers';
import { slugify } from '@/domain/slugs';
import { DEFAULT_INSTRUCTIONS } from '@/domain/writing/default-prompts';
import { promptHash } from '@/domain/writing/prompt';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { importFiles } from '@/server/import/import-files';
import { matchArticles } from '@/server/import/match-articles';
import { refOfProvider } from '@/server/models/load-providers';
import { addProject } from '@/server/projects/create-project';
import { seal } from '@/server/sealed';
import type { V5Database } from './open-v5';
import type { PlannedProject, V5Plan } from './plan-v5';

export interface V5Stored {
  healthyProviders: number;
}

const ARTICLES_AT_ONCE = 50;
const ROWS_AT_ONCE = 2000;

/** JSON in PostgreSQL holds no NUL, and no number beyond what JavaScript can write. */
function storable(_: string, value: unknown): unknown {
  if (value instanceof Uint8Array) return Buffer.from(value).toString('base64');
  if (typeof value === 'bigint') return String(value);
  return typeof value === 'string' ? value.replaceAll('\0', '') : value;
}

async function archive(
  tx: Tx,
  table: string,
  rows: Iterable<Record<string, unknown>>,
  projectIds: ReadonlyMap<string, number>,
): Promise<void> {
  const waiting: object[] = [];
  const flush = (): Promise<number> => tx.$executeRaw`
    INSERT INTO v5_archive (project_id, table_name, data) SELECT project, ${table}, data
    FROM json_to_recordset(${JSON.stringify(waiting.splice(0), storable)}::json) AS given(project integer, data jsonb)`;
  for (const data of rows) {
    if (waiting.push({ project: projectIds.get(String(data.project_id)), data }) === ROWS_AT_ONCE) await flush();
  }
  await flush();
}

/** Counters of calls are not read, and each provider starts with a closed circuit. */
async function importProviders(tx: Tx, { rows }: V5Database, secret: string): Promise<number> {
  const refs: string[] = [];
  for (const { id, name: written, kind, base_url, model, proxy } of rows.providers) {
    const name = slugify(written, 'en').slice(0, 40);
    if (name === DEMO_PROVIDER || (await tx.provider.count({ where: { name } }))) {
      throw new UserError(
        `A provider is named ${name} already; rename it or leave it out in the mapping’s providers query.`,
      );
    }
    const provider = await tx.provider.create({
      data: { name, kind, baseUrl: base_url || null, model, sealedProxy: proxy && seal(proxy, secret) },
    });
    const keys = rows.keys.filter(({ provider_id }) => provider_id === id);
    await tx.apiKey.createMany({
      data: keys.map(({ key }) => ({ providerId: provider.id, sealed: seal(key, secret) })),
    });
    refs.push(refOfProvider(provider.id));
  }
  return (await tx.providerHealth.createMany({ data: refs.map((provider) => ({ provider })) })).count;
}

async function importProject(unit: Unit, { id, name, languages, articles, prompts }: PlannedProject): Promise<number> {
  const { tx } = unit;
  const slug = slugify(name, languages[0]!);
  if (await tx.project.count({ where: { slug } })) {
    throw new UserError(
      `The project ${slug} exists already; rename it or leave it out in the mapping’s projects query.`,
    );
  }
  const { id: projectId } = await addProject(unit, { topic: name, languages, usesDemoModel: false });
  // v5's prompts ask for another kind of reply, so they go into the history, and the default stays in use.
  await tx.projectPromptTemplate.createMany({
    data: (prompts.length > 0 ? [...prompts, null] : []).map((body, at) => ({
      projectId,
      stage: 'transcreation',
      version: at + 1,
      body,
      promptHash: promptHash(body ?? DEFAULT_INSTRUCTIONS.transcreation),
      authorName: body ? 'v5' : 'Forge',
    })),
  });

  const sources = articles.map(({ source }) => source);
  const ids = await matchArticles(unit, projectId, sources, new Set());
  const placed = articles.map((article) => ({ ...article, masterId: ids.get(article.source.key)! }));
  for (const some of chunks(placed, ARTICLES_AT_ONCE)) {
    const originals = some.map(({ source, masterId }) => ({ file: source, masterId, isSource: true }));
    const translated = some.flatMap(({ translations, masterId }) =>
      translations.map((file) => ({ file, masterId, isSource: false })),
    );
    for (const files of [originals, translated]) await importFiles(unit, projectId, files, async () => ({}));
  }
  await tx.$executeRaw`
    INSERT INTO page_choices (page_id, slug) SELECT pages.id, given.slug
    FROM unnest(${placed.map((one) => one.masterId)}::integer[], ${placed.map((one) => one.slug)}::text[]) AS given(article, slug)
    JOIN pages ON master_id = given.article AND is_source`;
  const urgent = placed.filter(({ isUrgent }) => isUrgent).map(({ masterId }) => masterId);
  await tx.article.updateMany({ where: { id: { in: urgent } }, data: { priority: URGENT } });

  const map = placed.flatMap(({ jobIds, masterId }) =>
    jobIds.map((job) => ({ project_id: id, job_id: job, master_id: masterId })),
  );
  await archive(tx, 'v5_job_page_map', map, new Map([[id, projectId]]));
  const translations = articles.reduce((sum, article) => sum + article.translations.length, 0);
  unit.record({ type: 'v5.imported', projectId, data: { articles: articles.length, translations } });
  return projectId;
}

/** Carries over no job, QA result, review or publication: the texts pass QA afresh, and wait for an editor. */
export async function importV5(unit: Unit, database: V5Database, plan: V5Plan, secret: string): Promise<V5Stored> {
  const { tx } = unit;
  const projectIds = new Map<string, number>();
  for (const project of plan.projects) projectIds.set(project.id, await importProject(unit, project));
  for (const { table } of database.archived) await archive(tx, table, database.rowsOf(table), projectIds);
  // Last, since it locks what every model call reads.
  const healthyProviders = await importProviders(tx, database, secret);
  if (database.rows.queue.some(({ paused }) => paused !== 0))
    await tx.queueControl.updateMany({ data: { paused: true } });
  return { healthyProviders };
}
