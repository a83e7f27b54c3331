import { counted } from '@/domain/format';
import type { LivePage } from '@/domain/site/site';
import { editionsOf } from '@/domain/site/theme/edition';
import { postMarker } from '@/domain/sync/post-text';
import { Prisma } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { inRun, LIVE_PAGE } from '@/server/publishing/release-sql';
import { liveRelease } from '@/server/publishing/releases';
import type { Runtime } from '@/server/runtime';
import { inParallel } from '@worker/delivery/in-parallel';
import { delivering, messageStage, type Task } from '@worker/delivery/message-stage';
import { type Blog, versionOf } from '@worker/delivery/wordpress/render-post';
import { sendCategories } from '@worker/delivery/wordpress/send-categories';
import { type Posts, reservePosts, sendPost, withdrawPost } from '@worker/delivery/wordpress/send-posts';
import { openWordPress } from '@worker/delivery/wordpress/wordpress-client';
import type { Stage } from '@worker/queue/stage';

/** Shared hosts are easily overrun. */
const REQUESTS_AT_ONCE = 3;

async function publish(task: Task<'wordpress'>): Promise<void> {
  const { db } = task.runtime;
  const { id: connectionId, projectId, settings } = task.connection;
  const wordpress = openWordPress(task);
  await wordpress.checkAccess();
  const release = await liveRelease(db, projectId);
  if (!release) return task.step('unchanged');

  const languages = settings.languages.length > 0 ? settings.languages : [release.config.sourceLanguage];
  const live = await jsonRows<LivePage>(
    db,
    Prisma.sql`SELECT ${LIVE_PAGE} FROM publication_records r
      WHERE project_id = ${projectId} AND language = ANY(${languages}::text[]) AND ${inRun('r', release.runId)}
      ORDER BY master_id, language`,
  );
  const pages = live.filter(({ isDemo }) => !isDemo);
  if (pages.length < live.length) {
    await task.step('warning', { detail: `Demo text is not posted (${counted(live.length - pages.length, 'page')}).` });
  }
  const { slug } = await db.project.findUniqueOrThrow({ where: { id: projectId } });
  const rows = await db.wordpressPost.findMany({ where: { connectionId } });
  const posts: Posts = new Map(rows.map((row) => [row.pageId, row]));
  const pageIds = new Map(live.map((page) => [`${page.masterId} ${page.language}`, page.pageId]));
  const blog: Blog = {
    task,
    wordpress,
    editions: editionsOf(release.config),
    categoriesOf: await sendCategories(task, wordpress, release.runId, pages),
    media: new Map(),
    markerOf: ({ pageId }) => postMarker(slug, pageId),
    linkOf: (masterId, language) => posts.get(pageIds.get(`${masterId} ${language}`) ?? 0)?.link ?? undefined,
  };
  const findStale = (): LivePage[] =>
    pages.filter((page) => {
      const post = posts.get(page.pageId);
      return !post || (!post.isHeld && post.version !== versionOf(blog, page, post.uses));
    });

  const stale = findStale();
  const liveIds = new Set(pageIds.values());
  const gone = rows.filter(({ pageId, link }) => link && !liveIds.has(pageId));
  if (stale.length + gone.length === 0) return task.step('unchanged');
  await task.step('posting', { count: stale.length });
  await reservePosts(
    blog,
    posts,
    stale.filter(({ pageId }) => !posts.has(pageId)),
  );
  await inParallel(stale, REQUESTS_AT_ONCE, (page) => sendPost(blog, posts, page));
  // A link is plain text until its target is there, so a second round adds those between the new posts.
  await inParallel(findStale(), REQUESTS_AT_ONCE, (page) => sendPost(blog, posts, page));
  await inParallel(gone, REQUESTS_AT_ONCE, (post) => withdrawPost(blog, posts, post));

  const held = stale.filter(({ pageId }) => posts.get(pageId)!.isHeld);
  await task.commit(async (_, log) => {
    log('posts_sent', { count: stale.length - held.length });
    if (gone.length > 0) log('posts_withdrawn', { count: gone.length });
    const titles = held.map(({ title }) => `“${title}”`).join(', ');
    if (titles) log('warning', { detail: `Edited or deleted in WordPress, and left alone: ${titles}.` });
  });
}

/** Brings a WordPress site's posts up to the live release. */
export function wordpressPublishStage(runtime: Runtime): Stage {
  return messageStage(runtime, 'wordpress_publish', delivering(publish));
}
