import type { Db } from '@/server/database/client';
import { categoriesJob } from '@/server/planning/planning-jobs';
import { type PlanningWork, planningWork } from './planning-work';

export interface PlanNode {
  id: number;
  name: string;
  description: string;
  status: 'proposed' | 'approved' | 'rejected';
  /** The name of the category that a merge gave its contents to. */
  mergedInto: string | null;
  /** Its categories or, at the third level, its titles, unless rejected or refused. */
  size: number;
  /** How many categories below it, or titles in it, wait for a decision. */
  waiting: number;
}

export interface PlanColumn {
  parent: Pick<PlanNode, 'id' | 'name'> | null;
  nodes: PlanNode[];
  work: PlanningWork | null;
}

function childrenOf(db: Db, projectId: number, parentId: number | null): Promise<PlanNode[]> {
  return db.$queryRaw`
    SELECT id, name, description, (SELECT name FROM categories WHERE id = node.merged_into_id) AS "mergedInto",
      CASE pillar_quality WHEN 'hitl_pending' THEN 'proposed' WHEN 'hitl_rejected' THEN 'rejected' ELSE 'approved' END AS status,
      (below.size + titles.size)::int AS size, (below.waiting + titles.waiting)::int AS waiting
    FROM categories node,
    LATERAL (
      SELECT count(*) AS size, count(*) FILTER (WHERE pillar_quality = 'hitl_pending') + coalesce(sum(
        (SELECT count(*) FROM categories WHERE parent_id = child.id AND pillar_quality = 'hitl_pending')), 0) AS waiting
      FROM categories child WHERE parent_id = node.id AND pillar_quality <> 'hitl_rejected'
    ) below,
    LATERAL (
      SELECT count(*) AS size, count(*) FILTER (WHERE title_status = 'proposed') AS waiting
      FROM article_masters WHERE category_id = node.id AND title_status IN ('proposed', 'approved')
    ) titles
    WHERE project_id = ${projectId} AND coalesce(parent_id, 0) = ${parentId ?? 0}
    ORDER BY pillar_quality = 'hitl_rejected', id`;
}

/**
 * One branch of the tree, a column per level, so that the tree's size does not matter. Each column opens the chosen
 * category of the one before, or else its first approved one.
 */
export async function planColumns(
  db: Db,
  { projectId, l1, l2 }: { projectId: number; l1?: number | null; l2?: number | null },
): Promise<PlanColumn[]> {
  const columns: PlanColumn[] = [];
  let parent: PlanNode | undefined;
  for (const chosen of [l1, l2, null]) {
    const parentId = parent?.id ?? null;
    // The job first: if it ends between the two, its categories are there.
    const work = await planningWork(db, categoriesJob(projectId, parentId));
    const nodes = await childrenOf(db, projectId, parentId);
    columns.push({ parent: parent ?? null, nodes, work });
    const approved = nodes.filter(({ status }) => status === 'approved');
    parent = approved.find(({ id }) => id === chosen) ?? approved[0];
    if (!parent) break;
  }
  return columns;
}
