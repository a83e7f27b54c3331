import { unique } from '@/domain/collections';
import { bodyOf } from '@/domain/document/document';
import {
  listReferences,
  parseArticleReference,
  parseAssetReference,
  resolveReferences,
} from '@/domain/document/references';
import { renderBlocks } from '@/domain/document/render';
import { sha256 } from '@/domain/hash';
import { targetOf } from '@/domain/site/resolve-text';
import type { LivePage } from '@/domain/site/site';
import type { Editions } from '@/domain/site/theme/edition';
import { type PostText, postText } from '@/domain/sync/post-text';
import { loadRevisions } from '@/server/content/load-revisions';
import type { Task } from '@worker/delivery/message-stage';
import type { WordPress } from './wordpress-client';

interface StoredImage {
  mediaId: number;
  address: string;
}

export interface Blog {
  task: Task<'wordpress'>;
  wordpress: WordPress;
  editions: Editions;
  /** By name, so that posts which are sent side by side upload an image once. */
  media: Map<string, Promise<StoredImage | undefined>>;
  /** WordPress's ids. */
  categoriesOf(page: LivePage): number[];
  markerOf(page: LivePage): string;
  /** Undefined unless that article has a post in that language. */
  linkOf(masterId: number, language: string): string | undefined;
}

/** The image in WordPress's media library, where it is put the first time. */
async function storeImage({ task, wordpress }: Blog, name: string): Promise<StoredImage | undefined> {
  const { db } = task.runtime;
  const { id: connectionId, projectId } = task.connection;
  const known = await db.wordpressMedia.findFirst({ where: { connectionId, name } });
  if (known) return known;
  const image = await db.siteImage.findFirst({ where: { projectId, name } });
  const stored = image?.bytes && (await wordpress.storeImage(name, image.bytes));
  if (!stored) {
    await task.step('warning', { detail: `WordPress does not take the image ${name}, so it is left out.` });
    return undefined;
  }
  const data = { connectionId, name, mediaId: stored.id, address: stored.source_url };
  await db.wordpressMedia.createMany({ data, skipDuplicates: true });
  return data;
}

function mediumOf(blog: Blog, name: string): Promise<StoredImage | undefined> {
  if (!blog.media.has(name)) blog.media.set(name, storeImage(blog, name));
  return blog.media.get(name)!;
}

/** A hash of all that a post is made from, including where its links lead. */
export function versionOf(blog: Blog, page: LivePage, uses: readonly number[]): string {
  const { revisionId, slug, cover, linkTargets, isReviewed, language } = page;
  const { words, config } = blog.editions.get(language)!;
  const links = uses.map((masterId) => blog.linkOf(masterId, language));
  const label = config.theme.labelsMachineText && [words.machineText, isReviewed];
  return sha256(JSON.stringify([revisionId, slug, cover, linkTargets, links, label, ...blog.categoriesOf(page)]));
}

/** A page as a post: its links lead to other posts, and its images are WordPress's own. */
export async function renderPost(
  blog: Blog,
  page: LivePage,
): Promise<{ text: PostText; coverId?: number; uses: number[]; version: string }> {
  const { document } = (await loadRevisions(blog.task.runtime.db, [page.revisionId]))(page.revisionId)!;
  const written = renderBlocks(bodyOf(document)).html;
  const targets = listReferences(written).map(({ address }) => targetOf(address, page.linkTargets));
  const images = new Map<string | undefined, string | undefined>();
  for (const name of unique(targets.flatMap((target) => parseAssetReference(target) ?? []))) {
    images.set(name, (await mediumOf(blog, name))?.address);
  }
  const html = resolveReferences(written, (reference) => {
    const target = targetOf(reference.address, page.linkTargets);
    const article = parseArticleReference(target);
    const address = article ? blog.linkOf(article.masterId, page.language) : images.get(parseAssetReference(target));
    return address ? { address: address + (article?.fragment ? `#${article.fragment}` : '') } : undefined;
  });
  const uses = unique(targets.flatMap((target) => parseArticleReference(target)?.masterId ?? []));
  // Before anything is awaited, since other posts get their links meanwhile.
  const version = versionOf(blog, page, uses);

  const { cover } = page;
  const stored = cover && !cover.hotlink ? await mediumOf(blog, cover.name) : undefined;
  const coverAddress = cover?.hotlink ?? (cover?.credit ? stored?.address : undefined);
  const { words, config } = blog.editions.get(page.language)!;
  const { labelsMachineText } = config.theme;
  return {
    text: postText(page, { marker: blog.markerOf(page), html, coverAddress, words, labelsMachineText }),
    coverId: coverAddress ? undefined : stored?.mediaId,
    uses,
    version,
  };
}
