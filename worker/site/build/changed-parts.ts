import { isDeepStrictEqual } from 'node:util';
import { groupBy, unique } from '@/domain/collections';
import { articleReference } from '@/domain/document/references';
import { FRONT_SHEETS, HOME, NEIGHBOURS, PART, parsePart, type PartKind, SHEET_SIZE } from '@/domain/site/parts';
import type { SiteConfig } from '@/domain/site/site';
import { changesOnlyFrame } from '@/domain/site/theme/reframe';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { neighbours } from '@/server/publishing/release-sql';
import { lastSheets } from '@/server/publishing/render/last-sheets';
import type { Draft } from '@worker/site/draft/stage-draft';

/** How an article's records differ from the live ones, over all its languages. */
interface ArticleChange {
  masterId: number;
  categoryId: number;
  /** What lists show of it. */
  changesCard: boolean;
  changesAddress: boolean;
  hasRedirects: boolean;
  homeSheets: number[];
  categorySheets: number[];
}

function loadArticleChanges(db: Tx, runId: number): Promise<ArticleChange[]> {
  return jsonRows(
    db,
    Prisma.sql`
      SELECT master_id AS "masterId", category_id AS "categoryId", bool_or(former_slugs <> '{}') AS "hasRedirects",
        bool_or(same_card = 1) AS "changesCard", bool_or(same_address = 1) AS "changesAddress",
        array_agg(DISTINCT position / ${SHEET_SIZE}) AS "homeSheets",
        array_agg(DISTINCT category_position / ${SHEET_SIZE}) AS "categorySheets"
      FROM (
        SELECT master_id, category_id, position, category_position, former_slugs,
          count(*) OVER (PARTITION BY master_id, language, slug) AS same_address,
          count(*) OVER (PARTITION BY master_id, language, slug, category_id, position, category_position, is_demo,
            published_at, cover, title, description) AS same_card
        FROM publication_records WHERE from_run = ${runId} OR to_run = ${runId}
      ) record GROUP BY master_id, category_id`,
  );
}

/** Which kinds of part a change of settings reaches. */
function kindsReached(before: SiteConfig | undefined, after: SiteConfig): PartKind[] {
  const differs = (view: (config: SiteConfig) => unknown): boolean =>
    !before || !isDeepStrictEqual(view(before), view(after));
  const pages: PartKind[] = ['article', 'front', 'archive', 'frame', 'style'];
  if (differs(({ renderer, baseUrl, languages, sourceLanguage }) => [renderer, baseUrl, languages, sourceLanguage])) {
    return [...pages, 'sitemap', 'listSitemap', 'sitemapIndex', 'redirects'];
  }
  const onEveryPage = ({ theme, logo, timeZone, plainPages }: SiteConfig): unknown => [
    [theme.name, theme.head, theme.words, theme.labelsMachineText, logo, timeZone],
    plainPages.map((page) => ({ ...page, body: '' })),
  ];
  if (differs(onEveryPage)) return pages;
  return differs((config) => config) ? ['frame', 'style'] : [];
}

/** The sheets that enter or leave a list's archive, and the one whose "newer" link moves. */
async function shiftedSheets(db: Tx, draft: Draft, listId: number): Promise<number[]> {
  const after = await lastSheets(db, draft, listId);
  const before = draft.live ? await lastSheets(db, draft.live, listId) : new Map<string, number>();
  return unique([...before.keys(), ...after.keys()]).flatMap((code) => {
    const [low, high] = [before.get(code) ?? 0, after.get(code) ?? 0].toSorted((a, b) => a - b) as [number, number];
    return low === high ? [] : Array.from({ length: high - low + 1 }, (_, at) => low + at - FRONT_SHEETS);
  });
}

async function partsOfLists(
  db: Tx,
  draft: Draft,
  cards: readonly ArticleChange[],
  parents: Parents,
): Promise<string[]> {
  const sheets = new Map([[HOME, cards.flatMap((change) => change.homeSheets)]]);
  for (const [id, changes] of groupBy(cards, (change) => change.categoryId)) {
    if (id !== HOME)
      sheets.set(
        id,
        changes.flatMap((change) => change.categorySheets),
      );
  }
  const parts: string[] = [];
  for (const [id, own] of sheets) {
    const changed = unique([...own, ...(await shiftedSheets(db, draft, id))]).filter((sheet) => sheet >= 0);
    parts.push(...trailOf(id, parents).map(PART.front), ...changed.map((sheet) => PART.archive(id, sheet)));
  }
  return parts;
}

type Parents = ReadonlyMap<number, number>;

function trailOf(id: number, parents: Parents): number[] {
  return id === HOME ? [HOME] : [id, ...trailOf(parents.get(id) ?? HOME, parents)];
}

/** A category's name and address show above it, and on every list and article below it. */
async function partsOfCategories(
  db: Tx,
  { runId }: Draft,
  changed: readonly number[],
  parents: Parents,
): Promise<string[]> {
  const roots = new Set(changed);
  const below = [...parents.keys()].filter((id) => trailOf(id, parents).some((above) => roots.has(above)));
  const pages = await jsonRows<{ masterId: number; categoryId: number; sheet: number }>(
    db,
    Prisma.sql`
      SELECT DISTINCT master_id AS "masterId", category_id AS "categoryId", category_position / ${SHEET_SIZE} AS sheet
      FROM publication_records
      WHERE category_id = ANY(${below}::integer[]) AND category_id > 0 AND (to_run IS NULL OR to_run = ${runId})`,
  );
  const archives = [...groupBy(pages, (page) => page.categoryId)].flatMap(([id, own]) => {
    const last = own.reduce((most, { sheet }) => Math.max(most, sheet), 0);
    return Array.from({ length: last + 1 - FRONT_SHEETS }, (_, sheet) => PART.archive(id, sheet));
  });
  return [
    PART.redirects,
    ...below.flatMap((id) => trailOf(id, parents)).map(PART.front),
    ...archives,
    ...pages.map(({ masterId }) => PART.article(masterId)),
  ];
}

/** Articles that show a changed one as related, and those that link to one whose address came, went or moved. */
async function partsPointingAt(db: Tx, draft: Draft, cards: readonly ArticleChange[]): Promise<string[]> {
  const moved = cards.filter((change) => change.changesAddress).map(({ masterId }) => articleReference(masterId));
  const rows = await jsonRows<{ masterId: number | null; part: string | null }>(
    db,
    Prisma.sql`
      SELECT near.master_id AS "masterId", NULL AS part
      FROM unnest(${cards.map((card) => card.masterId)}::integer[], ${cards.map((card) => card.categoryId)}::integer[]) own(master_id, category_id),
        LATERAL (${neighbours(draft, 'own', NEIGHBOURS)}) near
      UNION
      SELECT NULL, part FROM site_files
      WHERE uses && ${moved}::text[] AND uses <> '{}' AND project_id = ${draft.projectId} AND to_run IS NULL`,
  );
  return rows.map(({ masterId, part }) => part ?? PART.article(masterId!));
}

export interface Changes {
  parts: string[];
  /** Articles among them of which only the frame changes. */
  reframed: Set<string>;
}

/** The parts whose files the draft may change. Finding them costs what the change costs, whatever the site's size. */
export async function changedParts(db: Tx, draft: Draft): Promise<Changes> {
  const { projectId, runId, live } = draft;
  const articles = await loadArticleChanges(db, runId);
  const cards = articles.filter((change) => change.changesCard);
  const categories = await jsonRows<{ id: number; parent: number }>(
    db,
    Prisma.sql`SELECT DISTINCT category_id AS id, parent_id AS parent FROM category_records WHERE from_run = ${runId} OR to_run = ${runId}`,
  );
  const groups = articles.map(({ masterId }) => [PART.article(masterId), PART.sitemap(masterId), PART.front(HOME)]);
  if (articles.some((change) => change.hasRedirects)) groups.push([PART.redirects]);
  if (articles.some((change) => change.changesAddress)) groups.push([PART.frame]);
  if (cards.length > 0 || categories.length > 0) {
    const tree = await jsonRows<{ id: number; parent: number }>(
      db,
      Prisma.sql`SELECT DISTINCT ON (category_id) category_id AS id, parent_id AS parent FROM category_records
        WHERE project_id = ${projectId} ORDER BY category_id, to_run IS NOT NULL, from_run DESC`,
    );
    const parents = new Map(tree.map(({ id, parent }) => [id, parent]));
    groups.push(await partsOfLists(db, draft, cards, parents));
    // A category that has moved also leaves the lists above its former place.
    groups.push(categories.flatMap(({ parent }) => trailOf(parent, parents)).map(PART.front));
    if (categories.length > 0)
      groups.push(
        await partsOfCategories(
          db,
          draft,
          categories.map(({ id }) => id),
          parents,
        ),
      );
    if (live) groups.push(await partsPointingAt(db, draft, cards));
  }
  const reframed = new Set<string>();
  // A site begins with its first page.
  if (!live && articles.length === 0) return { parts: [], reframed };

  const kinds = kindsReached(live?.config, draft.config);
  if (kinds.length > 0) groups.push([PART.frame, PART.style]);
  if (kinds.includes('article')) {
    const all = await jsonRows<{ part: string }>(
      db,
      Prisma.sql`SELECT DISTINCT part FROM site_files WHERE project_id = ${projectId} AND to_run IS NULL`,
    );
    if (live && changesOnlyFrame(live.config, draft.config)) {
      const rendered = new Set(groups.flat());
      for (const { part } of all) if (parsePart(part).kind === 'article' && !rendered.has(part)) reframed.add(part);
    }
    groups.push(all.map(({ part }) => part).filter((part) => kinds.includes(parsePart(part).kind)));
  }
  return { parts: unique(groups.flat()), reframed };
}

/** Whether an address may pass from one category to another. Only within one batch can a file change its part. */
export async function handsOverLists(db: Tx, { runId }: Draft): Promise<boolean> {
  const changed = { OR: [{ fromRun: runId }, { toRun: runId }] };
  return (await db.categoryRecord.count({ where: { ...changed, formerSlugs: { isEmpty: false } }, take: 1 })) > 0;
}
