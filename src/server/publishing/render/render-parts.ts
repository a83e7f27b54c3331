import { assetReference } from '@/domain/document/references';
import { HOME, PART, parsePart, type PartKind } from '@/domain/site/parts';
import { articleAddress, categoryAddress, imagePath } from '@/domain/site/paths';
import { movesOf, redirectsFile } from '@/domain/site/redirects';
import type { LiveCategory, LivePage, OutputFile } from '@/domain/site/site';
import { type Editions, editionsOf } from '@/domain/site/theme/edition';
import { framePages } from '@/domain/site/theme/frame-pages';
import { styleFiles } from '@/domain/site/theme/stylesheet';
import { Prisma, type Tx } from '@/server/database/client';
import { inRun, jsonRows, LIVE_CATEGORY, LIVE_PAGE } from '@/server/publishing/release-sql';
import type { Release } from '@/server/publishing/releases';
import type { BodySource, RenderContext } from './context';
import { homeLanguages, lastSheets } from './last-sheets';
import { prepareBodies } from './prepare-bodies';
import { renderArticles } from './render-articles';
import { renderArchive, renderFront } from './render-lists';
import { renderArticleSitemap, renderListSitemap, renderSitemapIndex } from './render-sitemaps';

async function renderFrame(context: RenderContext): Promise<OutputFile[]> {
  const { db, editions, config } = context;
  const codes = homeLanguages(context, await lastSheets(db, context, HOME));
  return framePages(editions.get(config.sourceLanguage)!, new Map(codes.map((code) => [code, editions.get(code)!])));
}

async function renderRedirects({ db, projectId, runId, config }: RenderContext): Promise<OutputFile[]> {
  const hasMoved = Prisma.sql`project_id = ${projectId} AND former_slugs <> '{}'`;
  const pages = await jsonRows<LivePage>(
    db,
    Prisma.sql`SELECT ${LIVE_PAGE} FROM publication_records r WHERE ${hasMoved} AND ${inRun('r', runId)} ORDER BY page_id`,
  );
  const categories = await jsonRows<LiveCategory>(
    db,
    Prisma.sql`SELECT ${LIVE_CATEGORY} FROM category_records c WHERE ${hasMoved} AND ${inRun('c', runId)} ORDER BY id, language`,
  );
  return redirectsFile(config.baseUrl, [
    ...categories.flatMap((category) => movesOf(category, categoryAddress)),
    ...pages.flatMap((page) => movesOf(page, articleAddress)),
  ]);
}

/** An image is on the site only while a page shows it. */
async function renderImage({ db, projectId, runId }: RenderContext, name: string): Promise<OutputFile[]> {
  const rows = await db.$queryRaw<{ bytes: Uint8Array }[]>`
    SELECT bytes FROM site_images WHERE project_id = ${projectId} AND name = ${name} AND bytes IS NOT NULL AND (
      SELECT count(*) > 0 FROM site_files f
      WHERE uses && ${[assetReference(name)]}::text[] AND uses <> '{}' AND project_id = ${projectId} AND ${inRun('f', runId)})`;
  return rows.map(({ bytes }) => ({ path: imagePath(name), role: 'other', content: bytes }));
}

type Renderer = (context: RenderContext, argument: string) => OutputFile[] | Promise<OutputFile[]>;

const RENDERERS: Record<Exclude<PartKind, 'article'>, Renderer> = {
  front: (context, listId) => renderFront(context, Number(listId)),
  archive: (context, place) => renderArchive(context, ...(place.split(':').map(Number) as [number, number])),
  sitemap: (context, span) => renderArticleSitemap(context, Number(span)),
  image: renderImage,
  frame: renderFrame,
  style: ({ config }) => styleFiles(config.theme),
  redirects: renderRedirects,
  listSitemap: renderListSitemap,
  sitemapIndex: renderSitemapIndex,
};

let latest: { token: string; editions: Editions } | undefined;

/** Each part's files in a release. They depend on the database alone, so any machine gives the same bytes. */
export async function renderParts(
  db: Tx,
  release: Release,
  parts: readonly string[],
  loadBodies: BodySource = prepareBodies,
): Promise<Map<string, OutputFile[]>> {
  if (latest?.token !== release.token) latest = { token: release.token, editions: editionsOf(release.config) };
  const context: RenderContext = { ...release, db, loadBodies, editions: latest.editions };
  const rendered = new Map<string, OutputFile[]>();
  const masterIds: number[] = [];
  for (const part of parts) {
    const { kind, argument } = parsePart(part);
    if (kind === 'article') masterIds.push(Number(argument));
    else rendered.set(part, await RENDERERS[kind](context, argument));
  }
  if (masterIds.length > 0) {
    for (const [id, files] of await renderArticles(context, masterIds)) rendered.set(PART.article(id), files);
  }
  return rendered;
}
