import { groupBy, unique } from '@/domain/collections';
import { parseArticleReference, parseAssetReference } from '@/domain/document/references';
import { NEIGHBOURS } from '@/domain/site/parts';
import { articleAddress, rootFrom } from '@/domain/site/paths';
import { movesOf, redirectPage } from '@/domain/site/redirects';
import { type Destinations, resolveText, targetOf } from '@/domain/site/resolve-text';
import type { Card, LivePage, OutputFile } from '@/domain/site/site';
import { articlePage } from '@/domain/site/theme/article-page';
import { siblingsOf, versionsOf } from '@/domain/site/theme/versions';
import { Prisma } from '@/server/database/client';
import { CARD, inRun, jsonRows, LIVE_PAGE, neighbours } from '@/server/publishing/release-sql';
import type { RenderContext } from './context';
import { loadTrails } from './trails';

const RELATED_SHOWN = 3;

async function loadDestinations(
  { db, projectId, runId }: RenderContext,
  targets: readonly string[],
): Promise<Destinations> {
  const masterIds = targets.flatMap((target) => parseArticleReference(target)?.masterId ?? []);
  const names = targets.flatMap((target) => parseAssetReference(target) ?? []);
  const articles = await jsonRows<{ id: number; slugs: Record<string, string> }>(
    db,
    Prisma.sql`SELECT master_id AS id, json_object_agg(language, slug) FILTER (WHERE project_id = ${projectId}) AS slugs
      FROM publication_records r WHERE master_id = ANY(${masterIds}::integer[]) AND ${inRun('r', runId)} GROUP BY master_id`,
  );
  const pictures =
    names.length === 0
      ? []
      : await db.siteImage.findMany({
          where: { projectId, name: { in: names }, hotlink: null },
          select: { name: true, width: true, height: true },
        });
  const slugs = new Map(articles.map((article) => [article.id, article.slugs]));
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
export async function renderArticles(
  context: RenderContext,
  masterIds: readonly number[],
): Promise<Map<number, OutputFile[]>> {
  const { db, runId, editions } = context;
  const pages = await jsonRows<LivePage>(
    db,
    Prisma.sql`SELECT ${LIVE_PAGE} FROM publication_records r
      WHERE master_id = ANY(${masterIds}::integer[]) AND ${inRun('r', runId)} ORDER BY master_id, language`,
  );
  const [bodies, relatedTo, trailOf] = await Promise.all([
    context.loadBodies(db, pages),
    loadRelated(context, pages),
    loadTrails(context, unique(pages.map((page) => page.categoryId))),
  ]);
  const targets = pages.flatMap((page) =>
    bodies.get(page.pageId)!.references.map((address) => targetOf(address, page.linkTargets)),
  );
  const destinations = await loadDestinations(context, unique(targets));

  const render = (versions: LivePage[]): OutputFile[] => {
    const siblings = siblingsOf(versionsOf(editions, versions, articleAddress), rootFrom(articleAddress(versions[0]!)));
    return versions.flatMap((page) => {
      const edition = editions.get(page.language)!;
      const body = bodies.get(page.pageId)!;
      const text = resolveText(body.html, page, destinations);
      const trail = trailOf(page.categoryId, page.language);
      return [
        articlePage(edition, { page, body, text, trail, related: relatedTo(page), siblings }),
        ...movesOf(page, articleAddress).map(({ from, to }) => redirectPage(edition, from, to)),
      ];
    });
  };
  return new Map([...groupBy(pages, (page) => page.masterId)].map(([id, versions]) => [id, render(versions)]));
}
