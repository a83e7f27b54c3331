import { groupBy } from '@/domain/collections';
import { SITEMAP_SPAN } from '@/domain/site/parts';
import { addressOf, articleAddress } from '@/domain/site/paths';
import type { Card, OutputFile } from '@/domain/site/site';
import { sitemapIndex, sitemaps } from '@/domain/site/sitemaps';
import { hreflangLinks, isAnnounced, versionsOf } from '@/domain/site/theme/versions';
import { Prisma } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { inRun } from '@/server/publishing/release-sql';
import type { RenderContext } from './context';

export async function renderArticleSitemap(context: RenderContext, span: number): Promise<OutputFile[]> {
  const { db, projectId, runId, editions, config } = context;
  const pages = await jsonRows<Pick<Card, 'masterId' | 'language' | 'slug' | 'modifiedAt'> & { projectId: number }>(
    db,
    Prisma.sql`
      SELECT project_id AS "projectId", master_id AS "masterId", language, slug, modified_at AS "modifiedAt"
      FROM publication_records r
      WHERE master_id >= ${span * SITEMAP_SPAN} AND master_id < ${(span + 1) * SITEMAP_SPAN} AND ${inRun('r', runId)}
      ORDER BY master_id, language`,
  );
  const articles = groupBy(
    pages.filter((page) => page.projectId === projectId),
    (page) => page.masterId,
  );
  const entries = [...articles.values()].flatMap((versions) => {
    const alternates = hreflangLinks(versionsOf(editions, versions, articleAddress), 'xhtml:link');
    return versions.map((page) => ({
      address: articleAddress(page),
      modifiedAt: page.modifiedAt,
      alternates: isAnnounced(editions.get(page.language)!) ? alternates : '',
    }));
  });
  return sitemaps(config.baseUrl, `articles-${span + 1}`, entries);
}

async function pathsInRole({ db, projectId, runId }: RenderContext, role: 'list' | 'sitemap'): Promise<string[]> {
  const files = await jsonRows<{ path: string }>(
    db,
    Prisma.sql`SELECT path FROM site_files f
      WHERE project_id = ${projectId} AND role = ${role} AND ${inRun('f', runId)} ORDER BY path`,
  );
  return files.map(({ path }) => path);
}

/** Lists get no lastmod: none is better than one that follows the builds. */
export async function renderListSitemap(context: RenderContext): Promise<OutputFile[]> {
  const entries = (await pathsInRole(context, 'list')).map((path) => ({ address: addressOf(path) }));
  return sitemaps(context.config.baseUrl, 'pages', entries);
}

export async function renderSitemapIndex(context: RenderContext): Promise<OutputFile[]> {
  return [sitemapIndex(context.config.baseUrl, await pathsInRole(context, 'sitemap'))];
}
