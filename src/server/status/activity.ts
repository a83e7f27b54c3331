import { type Access, can } from '@/domain/access';
import { ACTIVITY_KINDS, type ActivityKind, BY_FORGE, describeDeed, kindOf } from '@/domain/activity';
import { type Db, Prisma } from '@/server/database/client';
import { activityFacts } from './history/activity-facts';
import { isUnrolled } from './history/marks';

export interface ActivityFilter {
  projectId: number;
  person?: string | null;
  kind?: ActivityKind | null;
  /** Days in the project's time zone, both included. */
  from?: string | null;
  to?: string | null;
  /** Counts from 1. */
  page: number;
  pageSize: number;
}

export interface Activity {
  /** Of its last event. */
  id: number;
  firstId: number;
  /** Null for Forge. */
  who: string | null;
  did: string;
  kind: ActivityKind;
  language: string | null;
  at: Date;
  /** In the project's time zone. */
  day: string;
  time: string;
  /** Where the outcome is: below the project's path, unless it starts with a slash. */
  screen: string | null;
  /** `listDeeds` lists them, if a person did them. */
  events: number;
}

interface Row extends Pick<Activity, 'id' | 'firstId' | 'who' | 'language' | 'at' | 'day' | 'time' | 'events'> {
  type: string;
  count: number;
  name: string | null;
  pageId: number | null;
  articleId: number | null;
}

const MOST_DEEDS = 100;
const SUBJECT = Prisma.sql`split_part(type, '.', 1)`;

/** A condition on lines or events. Those about people, and those of the whole installation, are for administrators. */
function isVisible(access: Access, projectId: number, column: string): Prisma.Sql {
  const projectIds = can(access, 'system:manage') ? [projectId, 0] : [projectId];
  return Prisma.sql`${Prisma.raw(column)} = ANY(${projectIds}::integer[])
    AND (${can(access, 'people:manage')} OR ${SUBJECT} <> 'person')`;
}

function isOfKind(kind: ActivityKind): Prisma.Sql {
  return kind === 'settings'
    ? Prisma.sql`${SUBJECT} <> ALL(${Object.values(ACTIVITY_KINDS).flatMap(({ subjects }): string[] => subjects)}::text[])`
    : Prisma.sql`${SUBJECT} = ANY(${ACTIVITY_KINDS[kind].subjects}::text[])`;
}

const UNROLLED_LINES = activityFacts(
  Prisma.sql`(SELECT * FROM execution_events WHERE ${isUnrolled('execution_events')} OFFSET 0)`,
);

/** Puts lines into words, naming what each is about where that is one thing. */
async function describeLines(db: Db, projectId: number, lines: Prisma.Sql): Promise<Activity[]> {
  const idOf = (field: string): Prisma.Sql =>
    Prisma.sql`CASE WHEN events = 1 THEN (data->>${field}::text)::integer END`;
  const rows = await db.$queryRaw<Row[]>`
    SELECT last_id::float8 AS id, first_id::float8 AS "firstId", nullif(actor, '') AS who, type, events, count, last_at AS at,
      to_char(local, 'FMDay, FMDD FMMonth YYYY') AS day, to_char(local, 'HH24:MI') AS time,
      page.id AS "pageId", article.id AS "articleId", coalesce(page.language, CASE WHEN events = 1 THEN data->>'language' END) AS language,
      coalesce(revision.title, meta.title, data->>'name', category.name, data->>'term', data->>'email', data->>'model',
        CASE WHEN type = 'xliff.imported' THEN data->>'fileName' END) AS name
    FROM (${lines}) line
    CROSS JOIN LATERAL (SELECT last_at AT TIME ZONE time_zone AS local FROM project_settings WHERE project_id = ${projectId}) clock
    LEFT JOIN pages page ON page.id = ${idOf('pageId')}
    LEFT JOIN generated_contents revision ON revision.id = coalesce(${idOf('revisionId')}, page.head_revision_id)
    LEFT JOIN article_metas meta ON meta.master_id = coalesce(page.master_id, ${idOf('masterId')})
    LEFT JOIN article_masters article ON article.id = meta.master_id AND article.title_status = 'approved'
    LEFT JOIN categories category ON category.id = ${idOf('categoryId')} AND ${SUBJECT} IN ('category', 'library')
    ORDER BY last_id DESC`;
  return rows.map(({ type, count, name, pageId, articleId, ...row }) => {
    const deed = describeDeed({ type, count, name });
    const screen = pageId ? `review/${pageId}` : articleId ? `articles?article=${articleId}` : deed.screen;
    return { ...row, did: deed.did, kind: kindOf(type), screen };
  });
}

/** A page of who did what, newest first. */
export async function listActivity(
  db: Db,
  access: Access,
  { projectId, person, kind, from, to, page, pageSize }: ActivityFilter,
): Promise<{ lines: Activity[]; hasNext: boolean }> {
  const startOf = (day: string, later: number): Prisma.Sql => Prisma.sql`(
    SELECT (${day}::date + ${later}::integer)::timestamp AT TIME ZONE time_zone FROM project_settings WHERE project_id = ${projectId})`;
  const conditions = [
    isVisible(access, projectId, 'project_id'),
    person && Prisma.sql`actor = ${person === BY_FORGE ? '' : person}`,
    kind && isOfKind(kind),
    from && Prisma.sql`last_at >= ${startOf(from, 0)}`,
    to && Prisma.sql`last_at < ${startOf(to, 1)}`,
  ];
  const isWanted = Prisma.join(conditions.filter(Boolean), ' AND ');
  const offset = (page - 1) * pageSize;
  const lines = await describeLines(
    db,
    projectId,
    // A line may be partly rolled up, and partly not yet.
    Prisma.sql`
      WITH fresh AS (SELECT * FROM (${UNROLLED_LINES}) fresh WHERE ${isWanted}), kept AS (
        SELECT newest.* FROM unnest(ARRAY[${projectId}::integer, 0]) scope, LATERAL (
          SELECT * FROM activity_lines WHERE project_id = scope AND ${isWanted} ORDER BY last_id DESC LIMIT ${offset + pageSize + 1}
        ) newest
        UNION SELECT line.* FROM activity_lines line JOIN fresh USING (project_id, actor, starts_at, type)
      )
      SELECT actor, type, sum(events)::integer AS events, sum(count) AS count, min(first_id) AS first_id, max(last_id) AS last_id,
        max(last_at) AS last_at, (array_agg(data))[1] AS data
      FROM (SELECT * FROM kept UNION ALL SELECT * FROM fresh) parts
      GROUP BY project_id, actor, starts_at, type ORDER BY max(last_id) DESC OFFSET ${offset} LIMIT ${pageSize + 1}`,
  );
  return { lines: lines.slice(0, pageSize), hasNext: lines.length > pageSize };
}

/** The latest events of a person's line, one by one. */
export function listDeeds(
  db: Db,
  access: Access,
  { projectId, id, firstId }: Pick<Activity, 'id' | 'firstId'> & { projectId: number },
): Promise<Activity[]> {
  return describeLines(
    db,
    projectId,
    Prisma.sql`
      SELECT actor, type, 1 AS events, coalesce((data->>'count')::float8, 1) AS count, id AS first_id, id AS last_id,
        created_at AS last_at, data
      FROM execution_events
      WHERE id BETWEEN ${firstId} AND ${id} AND ${isVisible(access, projectId, 'coalesce(project_id, 0)')}
        AND (type, actor, coalesce(project_id, 0)) = (SELECT type, actor, coalesce(project_id, 0) FROM execution_events WHERE id = ${id})
      ORDER BY id DESC LIMIT ${MOST_DEEDS}`,
  );
}

/** The names in the log, for its filter. */
export async function listActors(db: Db, access: Access, projectId: number): Promise<string[]> {
  const rows = await db.$queryRaw<{ actor: string }[]>`
    SELECT DISTINCT actor FROM (SELECT * FROM activity_lines UNION ALL ${UNROLLED_LINES}) lines
    WHERE actor <> '' AND ${isVisible(access, projectId, 'project_id')} ORDER BY 1`;
  return rows.map(({ actor }) => actor);
}
