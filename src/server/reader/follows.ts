import { found } from '@/domain/errors';
import type { Db } from '@/server/database/client';
import { isUnread } from '@/server/library/document-filter';
import { listApprovedTree } from '@/server/planning/approved-tree';
import { findCategory } from '@/server/planning/category';

import { listSourceNames } from '@/server/sources/list-sources';

export interface Reader {
  projectId: number;
  userId: string;
}

export interface Channel {
  kind: 'source' | 'topic';
  id: number;
  name: string;
  level: number;
  isFollowed: boolean;
  unread: number;
}

/** Every source and topic that can be followed, and how much is unread in each and in the feed. */
export async function listChannels(
  db: Db,
  { projectId, userId }: Reader,
): Promise<{ channels: Channel[]; unread: number }> {
  const [sources, topics, follows, groups] = await Promise.all([
    listSourceNames(db, projectId),
    listApprovedTree(db, projectId, 'id'),
    db.readerFollow.findMany({ where: { projectId, userId } }),
    db.$queryRaw<{ sourceId: number; categoryId: number | null; count: number }[]>`
      SELECT source_id AS "sourceId", category_id AS "categoryId", count(*)::integer FROM library_documents document
      WHERE project_id = ${projectId} AND ${isUnread(userId)} GROUP BY 1, 2`,
  ]);
  const followed = new Set(
    follows.map(({ sourceId, categoryId }) => (sourceId ? `source ${sourceId}` : `topic ${categoryId}`)),
  );
  const parents = new Map(topics.map(({ id, parentId }) => [id, parentId]));
  const lineOf = (id?: number | null): string[] => (id ? [`topic ${id}`, ...lineOf(parents.get(id))] : []);

  const counts = new Map<string, number>();
  let unread = 0;
  for (const { sourceId, categoryId, count } of groups) {
    const keys = [`source ${sourceId}`, ...lineOf(categoryId)];
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + count);
    if (followed.size === 0 || keys.some((key) => followed.has(key))) unread += count;
  }
  const channel = (
    kind: Channel['kind'],
    { id, name, level = 1 }: { id: number; name: string; level?: number },
  ): Channel => ({
    kind,
    id,
    name,
    level,
    isFollowed: followed.has(`${kind} ${id}`),
    unread: counts.get(`${kind} ${id}`) ?? 0,
  });
  return {
    channels: [...sources.map((one) => channel('source', one)), ...topics.map((one) => channel('topic', one))],
    unread,
  };
}

export async function setFollowed(
  db: Db,
  { projectId, userId, kind, id, isFollowed }: Reader & Pick<Channel, 'kind' | 'id' | 'isFollowed'>,
): Promise<void> {
  if (kind === 'topic') await findCategory(db, projectId, id);
  else found(await db.source.findFirst({ where: { id, projectId } }), 'source');
  const follow = { projectId, userId, ...(kind === 'topic' ? { categoryId: id } : { sourceId: id }) };
  if (isFollowed) await db.readerFollow.createMany({ data: [follow], skipDuplicates: true });
  else await db.readerFollow.deleteMany({ where: follow });
}
