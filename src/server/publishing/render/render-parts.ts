import { assetReference } from '@/domain/document/references';
import { HOME, parsePart, type PartKind } from '@/domain/site/parts';
import { articleAddress, categoryAddress, imagePath } from '@/domain/site/paths';
import { movesOf, redirectsFile } from '@/domain/site/redirects';
import type { LiveCategory, LivePage, OutputFile } from '@/domain/site/site';
import { editionsOf } from '@/domain/site/theme/edition';
import { framePages } from '@/domain/site/theme/frame-pages';
import { styleFiles } from '@/domain/site/theme/stylesheet';
import { Prisma } from '@/server/database/client';
import { jsonRows, type RawDb } from '@/server/database/json-rows';
import { inRun, LIVE_CATEGORY, LIVE_PAGE } from '@/server/publishing/release-sql';
import type { Release } from '@/server/publishing/releases';
import type { BodySource, RenderContext, RenderedPart } from './context';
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
      SELECT count(*) > 0 FROM site_files
      WHERE project_id = ${projectId} AND from_run <= ${runId}
        AND (to_run IS NULL AND uses <> '{}' OR to_run > ${runId}) AND uses && ${[assetReference(name)]}::text[])`;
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

const MOST_KEPT = 1000;

/** What the batches of one release share. A release never changes, so neither does this. */
let shared: Pick<RenderContext, 'token' | 'editions' | 'slugs' | 'lists'> | undefined;

/** Each part's files in a release. They depend on the database alone, so any machine gives the same bytes. */
export async function* renderParts(
  db: RawDb,
  release: Release,
  parts: readonly string[],
  loadBodies: BodySource = prepareBodies,
): AsyncGenerator<RenderedPart> {
  if (shared?.token !== release.token || shared.slugs.size + shared.lists.size > MOST_KEPT) {
    shared = { token: release.token, editions: editionsOf(release.config), slugs: new Map(), lists: new Map() };
  }
  const context: RenderContext = { ...release, ...shared, db, loadBodies };
  const masterIds: number[] = [];
  for (const part of parts) {
    const { kind, argument } = parsePart(part);
    if (kind === 'article') masterIds.push(Number(argument));
    else yield { part, files: await RENDERERS[kind](context, argument) };
  }
  if (masterIds.length > 0) yield* renderArticles(context, masterIds);
}
