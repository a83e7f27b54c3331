import type { Topic } from '@/domain/library/classify';
import type { Unit } from '@/server/database/unit-of-work';
import type { Tx } from '@/server/database/client';
import { sha256 } from '@/domain/hash';
import { APPROVED } from '@/server/planning/category';
import { oneAtATime } from '@/server/queue/one-at-a-time';

/** A project's approved categories, with what the classifier knows of each. Placeholder names say nothing. */
export function loadTopics(tx: Tx, projectId: number): Promise<Topic[]> {
  return tx.$queryRaw`
    SELECT id, level,
      ARRAY(
        SELECT name FROM category_translations WHERE category_id = category.id AND NOT is_demo ORDER BY language
      ) || name AS names,
      (SELECT coalesce(json_agg(json_build_object('term', term, 'weight', weight) ORDER BY term), '[]')
        FROM category_rules WHERE category_id = category.id) AS rules
    FROM categories category
    WHERE project_id = ${projectId} AND pillar_quality::text = ANY(${APPROVED}::text[])
    ORDER BY id`;
}

/** Has the library classed again if the tree or its rules have changed since the last time. */
export async function refreshTopics(unit: Unit, projectId: number, topics?: Topic[]): Promise<void> {
  const hash = sha256(JSON.stringify(topics ?? (await loadTopics(unit.tx, projectId))));
  const changed = await unit.tx.$executeRaw`
    INSERT INTO library_classifications AS known VALUES (${projectId}, ${hash})
    ON CONFLICT (project_id) DO UPDATE SET rules_sha256 = ${hash} WHERE known.rules_sha256 <> ${hash}`;
  if (changed > 0 && (await unit.tx.libraryDocument.findFirst({ where: { projectId }, select: { id: true } }))) {
    unit.enqueue({
      stage: 'library_classify',
      projectId,
      payload: { afterId: 0 },
      ...oneAtATime(`classify:${projectId}`),
    });
  }
}
