import { chunks } from '@/domain/collections';
import { sha256 } from '@/domain/hash';
import type { LivePage } from '@/domain/site/site';
import type { PostText } from '@/domain/sync/post-text';
import type { WordpressPost } from '@/generated/prisma/client';
import { type Blog, renderPost } from './render-post';

const PAGES_A_LOOKUP = 25;
/** A hash that no text has: nothing is known of what became of the post. */
const UNKNOWN_TEXT = 'unknown';

/** What is known of each page's post, by page. */
export type Posts = Map<number, WordpressPost>;

const hashOf = ({ title, excerpt, content }: PostText): string => sha256(JSON.stringify([title, excerpt, content]));

async function savePost({ task }: Blog, posts: Posts, pageId: number, data: Partial<WordpressPost>): Promise<void> {
  const key = { connectionId: task.connection.id, pageId };
  const row = { ...posts.get(pageId)!, ...key, ...data };
  posts.set(
    pageId,
    await task.runtime.db.wordpressPost.upsert({ where: { connectionId_pageId: key }, create: row, update: row }),
  );
}

/**
 * Gives each page a post. WordPress makes a new one for every request, and renames it if its slug is taken, so a post
 * starts as an empty draft under a slug of Forge's own, by which it is found again if the answer is lost.
 */
export async function reservePosts(blog: Blog, posts: Posts, pages: readonly LivePage[]): Promise<void> {
  const { task, wordpress } = blog;
  const draftSlug = ({ pageId }: LivePage): string => `forge-${task.connection.key.slice(0, 8)}-${pageId}`;
  for (const some of chunks(pages, PAGES_A_LOOKUP)) {
    // The final slugs find the posts of an earlier connection.
    const found = await wordpress.findPosts(some.flatMap((page) => [draftSlug(page), page.slug, `${page.slug}-2`]));
    for (const page of some) {
      const marker = blog.markerOf(page);
      const post =
        found.find(({ content }) => content.includes(marker)) ??
        (await wordpress.writePost(undefined, { slug: draftSlug(page), status: 'draft', content: marker }));
      const isEmpty = post.content.trim() === marker;
      const known = isEmpty ? { link: null, textHash: null } : { link: post.link, textHash: UNKNOWN_TEXT };
      await savePost(blog, posts, page.pageId, { postId: post.id, ...known });
    }
  }
}

type Given = Pick<WordpressPost, 'slug' | 'coverId' | 'categories'>;
const NOTHING_GIVEN: Given = { slug: null, coverId: null, categories: [] };

/** Only what has changed in Forge is sent, so a slug, an image or a category that was chosen in WordPress stays. */
function changedFields(before: Given, now: Given, present: readonly number[]): object {
  const others = present.filter((id) => !before.categories.includes(id));
  return {
    ...(now.slug !== before.slug && { slug: now.slug }),
    ...(now.coverId !== before.coverId && { featured_media: now.coverId ?? 0 }),
    ...(now.categories.join() !== before.categories.join() && { categories: [...others, ...now.categories] }),
  };
}

/** Writes a page to its post, unless someone has edited or deleted that in WordPress. */
export async function sendPost(blog: Blog, posts: Posts, page: LivePage): Promise<void> {
  const { task, wordpress } = blog;
  const { pageId } = page;
  const current = await wordpress.readPost(posts.get(pageId)!.postId);
  const { textHash } = posts.get(pageId)!;
  const { text, coverId, uses, version } = await renderPost(blog, page);
  const isIntact = current && current.status !== 'trash' && [textHash, hashOf(text)].includes(hashOf(current));
  if (textHash !== null && !isIntact) return savePost(blog, posts, pageId, { isHeld: true });
  if (!current) await reservePosts(blog, posts, [page]);

  const known = posts.get(pageId)!;
  const given = { slug: page.slug, coverId: coverId ?? null, categories: blog.categoriesOf(page) };
  const isEmpty = !current || current.content.trim() === blog.markerOf(page);
  // Once a post is there, its status is for WordPress's editors to change.
  const status = known.link ? undefined : task.connection.settings.status;
  // With no record of the slug and image that a post was given, those that it has may be a person's choice.
  const before = known.slug === null ? { ...given, categories: known.categories } : known;
  const fields = isEmpty ? changedFields(NOTHING_GIVEN, given, []) : changedFields(before, given, current.categories);
  const post = await wordpress.writePost(known.postId, { ...text, ...fields, status });
  await savePost(blog, posts, pageId, { ...given, link: post.link, version, uses, textHash: hashOf(post) });
}

/** Takes a post out of sight. It stays as a draft. */
export async function withdrawPost(blog: Blog, posts: Posts, { pageId, postId }: WordpressPost): Promise<void> {
  const current = await blog.wordpress.readPost(postId);
  if (current && current.status !== 'trash') await blog.wordpress.writePost(postId, { status: 'draft' });
  await savePost(blog, posts, pageId, { link: null, version: null });
}
