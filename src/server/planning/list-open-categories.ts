import { type Db, Prisma } from '@/server/database/client';
import { wordQuery } from '@/server/search/word-query';
import { APPROVED } from './category';

export interface OpenCategory {
  id: number;
  name: string;
  /** The levels above it. */
  branch: string;
  /** How many of its titles wait for a decision. */
  waiting: number;
}

interface Wanted {
  projectId: number;
  level: number;
  /** Words of its name, or of its parent's. */
  text?: string;
  id?: number;
}

const MOST_LISTED = 50;

/** The first approved categories of a level, starting with those whose titles wait for a decision. */
export async function listOpenCategories(db: Db, { projectId, level, text, id }: Wanted): Promise<OpenCategory[]> {
  const holds = text ? await wordQuery(db, text) : undefined;
  const named = holds && Prisma.sql`(SELECT id FROM categories WHERE ${holds('name')})`;
  return db.$queryRaw`
    SELECT node.id, node.name, concat_ws(' › ', top.name, parent.name) AS branch, (
        SELECT count(*)::int FROM article_masters
        WHERE project_id = ${projectId} AND category_id = node.id AND title_status = 'proposed') AS waiting
    FROM (
      SELECT id, name, parent_id, ${named ? Prisma.sql`id NOT IN ${named}` : false}::boolean AS is_indirect, NOT EXISTS (
        SELECT FROM article_masters
        WHERE project_id = ${projectId} AND category_id = categories.id AND title_status = 'proposed') AS is_decided
      FROM categories
      WHERE project_id = ${projectId} AND level = ${level} AND pillar_quality = ANY(${APPROVED}::pillar_quality[])
        ${id ? Prisma.sql`AND id = ${id}` : Prisma.empty}
        ${named ? Prisma.sql`AND (id IN ${named} OR parent_id IN ${named})` : Prisma.empty}
      ORDER BY is_indirect, is_decided, parent_id, id LIMIT ${MOST_LISTED}) node
    LEFT JOIN categories parent ON parent.id = node.parent_id LEFT JOIN categories top ON top.id = parent.parent_id
    ORDER BY is_indirect, is_decided, node.parent_id, node.id`;
}
