import { chunks, groupBy, unique } from '@/domain/collections';
import { parseArticleReference, parseAssetReference } from '@/domain/document/references';
import type { Body } from '@/domain/site/body';
import { onceIn, share, type SharedHtml } from '@/domain/site/inserts';
import { NEIGHBOURS, PART } from '@/domain/site/parts';
import { articleAddress, rootFrom } from '@/domain/site/paths';
import { movesOf, redirectPage } from '@/domain/site/redirects';
import { type Destinations, resolveText, targetOf } from '@/domain/site/resolve-text';
import type { Card, LivePage, OutputFile, Picture } from '@/domain/site/site';
import { articlePage } from '@/domain/site/theme/article-page';
import { siblingsOf, versionsOf } from '@/domain/site/theme/versions';
import { Prisma } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { loadGroundings } from '@/server/knowledge/groundings';
import { CARD, inRun, LIVE_PAGE, neighbours } from '@/server/publishing/release-sql';
import type { RenderContext, RenderedPart } from './context';
import { loadTrails } from './trails';

const RELATED_SHOWN = 3;
/** Few enough for their texts to be garbage while they are young, which is when that costs least. */
const BODIES_AT_ONCE = 48;

async function loadSlugs({ db, projectId, runId, slugs }: RenderContext, masterIds: readonly number[]): Promise<void> {
  const unknown = masterIds.filter((id) => !slugs.has(id));
  if (unknown.length === 0) return;
  const articles = await jsonRows<{ id: number; slugs: Record<string, string> | null }>(
    db,
    Prisma.sql`SELECT id, (
        SELECT json_object_agg(language, slug) FILTER (WHERE project_id = ${projectId})
        FROM publication_records r WHERE master_id = id AND ${inRun('r', runId)}
      ) AS slugs FROM unnest(${unknown}::integer[]) id`,
  );
  for (const article of articles) slugs.set(article.id, article.slugs);
}

/** The recorded links foretell most that the texts will ask for, which saves a query for every few articles. */
async function loadLinkedSlugs(context: RenderContext, masterIds: readonly number[]): Promise<void> {
  const links = await context.db.$queryRaw<{ id: number }[]>`
    SELECT DISTINCT target_master_id AS id FROM internal_links WHERE source_master_id = ANY(${masterIds}::integer[])`;
  await loadSlugs(
    context,
    links.map(({ id }) => id),
  );
}

async function loadDestinations(context: RenderContext, targets: readonly string[]): Promise<Destinations> {
  const { db, projectId, slugs } = context;
  await loadSlugs(
    context,
    targets.flatMap((target) => parseArticleReference(target)?.masterId ?? []),
  );
  const names = targets.flatMap((target) => parseAssetReference(target) ?? []);
  const pictures =
    names.length === 0
      ? []
      : await db.$queryRaw<Picture[]>`
          SELECT name, width, height FROM site_images
          WHERE project_id = ${projectId} AND name = ANY(${names}::text[]) AND hotlink IS NULL`;
  return {
    slugOf: (masterId, language) => slugs.get(masterId)?.[language],
    pictures: new Map(pictures.map((picture) => [picture.name, picture])),
  };
}

/** The nearest of an article's neighbours that are live in its language. */
async function loadRelated(context: RenderContext, pages: readonly LivePage[]): Promise<(page: LivePage) => Card[]> {
  const { db, runId } = context;
  const articles = [...new Map(pages.map((page) => [page.masterId, page.categoryId]))];
  const pairs = await jsonRows<{ id: number; other: number }>(
    db,
    Prisma.sql`SELECT own.master_id AS id, near.master_id AS other
      FROM unnest(${articles.map(([id]) => id)}::integer[], ${articles.map(([, id]) => id)}::integer[]) own(master_id, category_id),
        LATERAL (${neighbours(context, 'own', NEIGHBOURS)}) near
      ORDER BY abs(near.master_id - own.master_id), near.master_id`,
  );
  const loaded = new Set(articles.map(([id]) => id));
  const others = unique(pairs.map(({ other }) => other)).filter((id) => !loaded.has(id));
  const cards = await jsonRows<Card>(
    db,
    Prisma.sql`SELECT ${CARD} FROM publication_records r WHERE master_id = ANY(${others}::integer[]) AND ${inRun('r', runId)}`,
  );
  const byKey = new Map([...pages, ...cards].map((card) => [`${card.masterId} ${card.language}`, card]));
  const near = groupBy(pairs, ({ id }) => id);
  return ({ masterId, language }) =>
    (near.get(masterId) ?? []).flatMap(({ other }) => byKey.get(`${other} ${language}`) ?? []).slice(0, RELATED_SHOWN);
}

/** Each article's pages and redirects, in every language in which it is live. */
export async function* renderArticles(
  context: RenderContext,
  masterIds: readonly number[],
): AsyncGenerator<RenderedPart> {
  const { db, runId, editions } = context;
  const pages = await jsonRows<LivePage>(
    db,
    Prisma.sql`SELECT ${LIVE_PAGE} FROM publication_records r
      WHERE master_id = ANY(${masterIds}::integer[]) AND ${inRun('r', runId)} ORDER BY master_id, language`,
  );
  const [relatedTo, trailOf, groundings] = await Promise.all([
    loadRelated(context, pages),
    loadTrails(context, unique(pages.map((page) => page.categoryId))),
    loadGroundings(
      db,
      pages.map((page) => page.revisionId),
    ),
    loadLinkedSlugs(context, masterIds),
  ]);

  const shared: SharedHtml = { texts: [], bytes: [] };
  const sharing = new Map([...editions].map(([code, edition]) => [code, { ...edition, once: onceIn(shared) }]));
  const render = (versions: LivePage[], bodies: Map<number, Body>, destinations: Destinations): OutputFile[] => {
    const root = rootFrom(articleAddress(versions[0]!));
    const { hreflang, menu } = siblingsOf(versionsOf(editions, versions, articleAddress), root);
    const siblings = { hreflang: share(shared, hreflang), menu: share(shared, menu) };
    return versions.flatMap((page) => {
      const edition = sharing.get(page.language)!;
      const body = bodies.get(page.pageId)!;
      const text =
        body.references.length > 0 ? resolveText(body.html, page, destinations) : { html: body.html, uses: [] };
      const trail = trailOf(page.categoryId, page.language);
      return [
        articlePage(edition, {
          page,
          body,
          text,
          trail,
          related: relatedTo(page),
          siblings,
          shared,
          grounding: groundings.get(page.revisionId),
        }),
        ...movesOf(page, articleAddress).map(({ from, to }) => redirectPage(edition, from, to)),
      ];
    });
  };
  const articles = [...groupBy(pages, (page) => page.masterId)];
  for (const some of chunks(articles, Math.ceil(BODIES_AT_ONCE / editions.size))) {
    const shown = some.flatMap(([, versions]) => versions);
    const bodies = await context.loadBodies(db, shown);
    const targets = shown.flatMap((page) =>
      bodies.get(page.pageId)!.references.map((address) => targetOf(address, page.linkTargets)),
    );
    const destinations = await loadDestinations(context, unique(targets));
    for (const [id, versions] of some) yield { part: PART.article(id), files: render(versions, bodies, destinations) };
  }
}
