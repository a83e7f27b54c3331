import { isDeepStrictEqual } from 'node:util';
import { groupBy, unique } from '@/domain/collections';
import type { LiveCategory } from '@/domain/site/site';
import { slugify } from '@/domain/slugs';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import { jsonRows } from '@/server/database/json-rows';
import { inheritedSlugs } from '@/server/planning/inherited-slugs';
import { LIVE_CATEGORY } from '@/server/publishing/release-sql';
import type { Release } from '@/server/publishing/releases';
import { assignSlugs } from './assign-slugs';

const keyOf = ({ id, language }: { id: number; language: string }): string => `${id} ${language}`;

/** Whether the draft put a page in a category that is not on the site yet, or took one out of a category. */
export async function changesCategories(tx: Tx, { runId }: Release): Promise<boolean> {
  const [row] = await tx.$queryRaw<{ changes: boolean }[]>`
    SELECT EXISTS (
      SELECT FROM publication_records r WHERE from_run = ${runId} AND category_id > 0 AND NOT EXISTS (
        SELECT FROM category_records WHERE category_id = r.category_id AND language = r.language AND to_run IS NULL OFFSET 0)
    ) OR EXISTS (
      SELECT FROM publication_records r WHERE to_run = ${runId} AND category_id > 0 AND NOT EXISTS (
        SELECT FROM publication_records
        WHERE category_id = r.category_id AND category_id > 0 AND language = r.language AND to_run IS NULL OFFSET 0)
    ) AS changes`;
  return row!.changes;
}

/** A category is on the site in a language once it and those above it are named in it, and a page below is live. */
export async function stageCategories(tx: Tx, { projectId, runId }: Release): Promise<void> {
  const wanted = await jsonRows<Omit<LiveCategory, 'formerSlugs'> & { chosenSlug: string | null }>(
    tx,
    Prisma.sql`
      WITH RECURSIVE named AS MATERIALIZED (
        SELECT id, coalesce(parent_id, 0) AS "parentId", language, t.name, t.description, t.slug, t.is_demo AS "isDemo"
        FROM categories JOIN category_translations t ON category_id = id
        WHERE project_id = ${projectId} AND pillar_quality IN ('hitl_approved', 'auto_approved')
      ), reached AS (
        SELECT id, language, ARRAY[id] AS trail FROM named WHERE "parentId" = 0
        UNION ALL
        SELECT named.id, named.language, trail || named.id
        FROM reached JOIN named ON "parentId" = reached.id AND named.language = reached.language
      ), filled AS (
        SELECT DISTINCT unnest(trail) AS id, language FROM reached WHERE EXISTS (
          SELECT FROM publication_records
          WHERE category_id = reached.id AND category_id > 0 AND language = reached.language AND to_run IS NULL OFFSET 0)
      )
      SELECT named.*, choice.slug AS "chosenSlug" FROM named JOIN filled USING (id, language)
      LEFT JOIN category_choices choice ON choice.category_id = named.id AND choice.language = named.language
      ORDER BY id`,
  );
  const history = await jsonRows<LiveCategory & { isLive: boolean }>(
    tx,
    Prisma.sql`SELECT ${LIVE_CATEGORY}, to_run IS NULL AS "isLive" FROM category_records c
      WHERE project_id = ${projectId} ORDER BY from_run`,
  );
  const earlier = groupBy(history, keyOf);
  const inherited = await inheritedSlugs(tx, projectId, wanted);
  const records = wanted.map(({ chosenSlug, ...category }): LiveCategory => {
    const past = earlier.get(keyOf(category)) ?? [];
    const last = past.at(-1);
    const frozen = last?.isDemo && !category.isDemo ? undefined : last?.slug;
    const slug = chosenSlug ?? frozen ?? slugify(category.slug, category.language);
    return { ...category, slug, formerSlugs: unique([...past.map((record) => record.slug), ...inherited(category)]) };
  });
  await assignSlugs(tx, projectId, 'category_records', records, ({ id }) => id);

  const isLive = (record: LiveCategory): boolean =>
    isDeepStrictEqual({ ...record, isLive: true }, earlier.get(keyOf(record))?.at(-1));
  const kept = new Set(records.filter(isLive).map(keyOf));
  const ended = history.filter((record) => record.isLive && !kept.has(keyOf(record)));
  const added = records.filter((record) => !kept.has(keyOf(record)));
  await tx.$executeRaw`
    WITH ended AS (
      UPDATE category_records c SET to_run = ${runId}
      FROM json_to_recordset(${jsonParameter(ended)}::json) ended(id integer, language text)
      WHERE c.category_id = ended.id AND c.language = ended.language AND to_run IS NULL
    )
    INSERT INTO category_records (project_id, from_run, category_id, language, parent_id, slug, former_slugs, name, description, is_demo)
    SELECT ${projectId}, ${runId}, added.* FROM json_to_recordset(${jsonParameter(added)}::json) added(
      id integer, language text, "parentId" integer, slug text, "formerSlugs" text[], name text, description text, "isDemo" boolean)`;
}
