import { groupBy } from '@/domain/collections';
import { feed } from '@/domain/site/feed';
import { FRONT_SHEETS, HOME, SHEET_SIZE } from '@/domain/site/parts';
import { categoryAddress, homeAddress, rootFrom } from '@/domain/site/paths';
import { movesOf, redirectPage } from '@/domain/site/redirects';
import type { Card, LiveCategory, OutputFile } from '@/domain/site/site';
import { listPage } from '@/domain/site/theme/list-page';
import { siblingsOf } from '@/domain/site/theme/versions';
import { Prisma } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { CARD, inRun, LIVE_CATEGORY, onList } from '@/server/publishing/release-sql';
import type { RenderContext } from './context';
import { homeLanguages, lastSheets } from './last-sheets';
import { loadTrails, type TrailOf } from './trails';

const LATEST_BELOW = 7;

async function loadList(context: RenderContext, listId: number): Promise<[Map<string, number>, TrailOf]> {
  const { db, lists } = context;
  const list =
    lists.get(listId) ?? (await Promise.all([lastSheets(db, context, listId), loadTrails(context, [listId])]));
  lists.set(listId, list);
  return list;
}

/** Cards by language, newest first, of `count` sheets from each language's first. */
async function loadSheets(
  { db, projectId, runId }: RenderContext,
  listId: number,
  firsts: readonly (readonly [language: string, sheet: number])[],
  count: number,
): Promise<Map<string, Card[]>> {
  const { where, position } = onList(projectId, listId);
  const cards = await jsonRows<Card>(
    db,
    Prisma.sql`SELECT card.*
      FROM unnest(${firsts.map(([code]) => code)}::text[], ${firsts.map(([, sheet]) => sheet * SHEET_SIZE)}::integer[]) wanted(code, start),
      LATERAL (
        SELECT ${CARD} FROM publication_records r
        WHERE ${where} AND r.language = code AND ${position} >= start AND ${position} < start + ${count * SHEET_SIZE}
          AND ${inRun('r', runId)}
        ORDER BY ${position} DESC) card`,
  );
  return groupBy(cards, (card) => card.language);
}

/** For a category that only holds others. */
async function loadLatestBelow(
  { db, runId }: RenderContext,
  topics: readonly LiveCategory[],
): Promise<Map<string, Card[]>> {
  const cards = await jsonRows<Card>(
    db,
    Prisma.sql`
      WITH topic AS (SELECT DISTINCT unnest(${topics.map(({ id }) => id)}::integer[]) AS id),
      below AS (
        SELECT category_id, language FROM category_records c
        WHERE (category_id = ANY(ARRAY(TABLE topic)) OR parent_id = ANY(ARRAY(TABLE topic))) AND ${inRun('c', runId)}
      ), latest AS (
        SELECT newest.*, row_number() OVER (PARTITION BY newest.language ORDER BY position DESC) AS rank
        FROM below, LATERAL (
          SELECT * FROM publication_records r
          WHERE r.category_id = below.category_id AND r.category_id > 0 AND r.language = below.language AND ${inRun('r', runId)}
          ORDER BY category_position DESC LIMIT ${LATEST_BELOW}) newest
      )
      SELECT ${CARD} FROM latest r WHERE rank <= ${LATEST_BELOW} ORDER BY rank`,
  );
  return groupBy(cards, (card) => card.language);
}

/** A home or category page in every language, with the feeds or the category's redirects. */
export async function renderFront(context: RenderContext, listId: number): Promise<OutputFile[]> {
  const { db, projectId, runId, editions } = context;
  const [[last, trailOf], topics] = await Promise.all([
    loadList(context, listId),
    jsonRows<LiveCategory>(
      db,
      Prisma.sql`SELECT ${LIVE_CATEGORY} FROM category_records c
        WHERE parent_id = ${listId} AND project_id = ${projectId} AND ${inRun('c', runId)} ORDER BY category_id`,
    ),
  ]);
  const firsts = [...last].map(([code, sheet]) => [code, sheet + 1 - FRONT_SHEETS] as const);
  const own = await loadSheets(context, listId, firsts, FRONT_SHEETS);
  const below = listId !== HOME && topics.length > 0 ? await loadLatestBelow(context, topics) : undefined;
  const topicsIn = groupBy(topics, (topic) => topic.language);

  const codes =
    listId === HOME
      ? homeLanguages(context, last)
      : [...editions.keys()].filter((code) => trailOf(listId, code).length > 0);
  const versions = codes.map((code) => {
    const trail = trailOf(listId, code);
    const category = trail.at(-1);
    return {
      edition: editions.get(code)!,
      trail,
      category,
      address: category ? categoryAddress(category) : homeAddress(code),
    };
  });
  const siblings = siblingsOf(versions, rootFrom(versions[0]?.address ?? ''));
  return versions.flatMap(({ edition, trail, category }) => {
    const { code } = edition;
    const cards = own.get(code) ?? below?.get(code) ?? [];
    return [
      listPage(edition, { trail, topics: topicsIn.get(code) ?? [], cards, lastSheet: last.get(code) ?? 0, siblings }),
      ...(category
        ? movesOf(category, categoryAddress).map(({ from, to }) => redirectPage(edition, from, to))
        : [feed(edition, cards)]),
    ];
  });
}

/** One sheet of a list, in the languages in which it has left the front page. */
export async function renderArchive(context: RenderContext, listId: number, sheet: number): Promise<OutputFile[]> {
  const [last, trailOf] = await loadList(context, listId);
  const archived = [...last].filter(
    ([code, lastSheet]) => sheet <= lastSheet - FRONT_SHEETS && (listId === HOME || trailOf(listId, code).length > 0),
  );
  const cards = await loadSheets(
    context,
    listId,
    archived.map(([code]) => [code, sheet]),
    1,
  );
  return archived.map(([code, lastSheet]) =>
    listPage(context.editions.get(code)!, {
      trail: trailOf(listId, code),
      topics: [],
      cards: cards.get(code) ?? [],
      lastSheet,
      sheet,
    }),
  );
}
