import type { Entry } from '@/domain/listings/listing';
import type { Source } from '@/generated/prisma/client';
import { jsonParameter } from '@/server/database/json-parameter';
import type { Unit } from '@/server/database/unit-of-work';
import { lockPlan } from '@/server/planning/lock-plan';
import { dismissBlocked } from './dismiss-blocked';
import { storable } from './storable';

/**
 * Gives own WordPress posts that are listed at a new address their pages and articles, and has them read again.
 * A rebuilt site gives its numbers to other posts, so the number alone is not enough.
 */
export async function followMovedPosts(
  { tx }: Unit,
  { id: sourceId, projectId }: Source,
  crawlId: number,
  listed: readonly { key: string; entry: Entry }[],
): Promise<void> {
  const posts = listed.flatMap(({ key, entry: { postId, title, publishedAt } }) =>
    postId === undefined ? [] : { key, postId, title, publishedAt },
  );
  if (posts.length === 0) return;
  const moves = await tx.$queryRaw<{ id: number; masterId: number; key: string }[]>`
    SELECT DISTINCT ON (key) known.id, known.master_id AS "masterId", key
    FROM json_to_recordset(${jsonParameter(storable(posts))}::json)
      AS post(key text, "postId" text, title text, "publishedAt" text)
    JOIN source_pages known ON known.source_id = ${sourceId} AND known.entry ->> 'postId' = "postId"
    WHERE known.master_id IS NOT NULL AND substring(known.url_key FROM '^[^/?]*') = substring(key FROM '^[^/?]*')
      AND (known.entry ->> 'publishedAt' = post."publishedAt" OR known.entry ->> 'title' = nullif(post.title, ''))
      AND known.crawl_id < ${crawlId} AND known.url_key <> ALL(${listed.map(({ key }) => key)}::text[])
      AND NOT EXISTS (SELECT FROM source_pages WHERE source_id = ${sourceId} AND url_key = key)
      AND NOT EXISTS (SELECT FROM article_masters WHERE project_id = ${projectId} AND import_key = key)`;
  if (moves.length > 0) await lockPlan(tx, projectId);
  for (const { id, masterId, key } of moves) {
    await tx.sourcePage.update({ where: { id }, data: { urlKey: key, version: null } });
    await tx.article.update({ where: { id: masterId }, data: { importKey: key } });
  }
}

/** Forgets the addresses that these pages' articles had before, which would otherwise be reported as gone for ever. */
export async function forgetFormerAddresses({ tx }: Unit, projectId: number, sourcePageIds: number[]): Promise<void> {
  const former = await tx.$queryRaw<{ id: number }[]>`
    DELETE FROM source_pages former USING source_pages present
    WHERE present.id = ANY(${sourcePageIds}::integer[]) AND former.master_id = present.master_id
      AND former.source_id = present.source_id AND former.crawl_id < present.crawl_id
    RETURNING former.id`;
  await dismissBlocked(tx, projectId, former);
}
