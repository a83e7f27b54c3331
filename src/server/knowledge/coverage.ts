import { indexById } from '@/domain/collections';
import { NOT_COVERED } from '@/domain/knowledge/obstacles';
import type { Tx } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { queueRetries } from '@/server/queue/retry-jobs';
import { NEEDS_A_PERSON } from '@/server/work/unfinished-jobs';
import { loadTree } from './load-tree';

export interface Coverage {
  writesWithoutSources: boolean;
  /** Drafts that are blocked for want of knowledge. */
  waiting: number;
  /** The approved level 3 categories, with how many assets their drafts can draw on. Uncovered ones come first. */
  topics: { id: number; name: string; parentName: string; assets: number }[];
}

export async function loadCoverage(db: Tx, projectId: number): Promise<Coverage> {
  const [settings, waiting, { categories, lineOf }, counts] = await Promise.all([
    db.knowledgeSettings.findUnique({ where: { projectId } }),
    db.job.count({ where: { projectId, ...NEEDS_A_PERSON, errorCode: NOT_COVERED } }),
    loadTree(db, [projectId]),
    db.$queryRaw<{ id: number | null; assets: number }[]>`
      SELECT category_id AS id, count(*)::integer AS assets FROM knowledge_assets
      WHERE project_id = ${projectId} AND withdrawn_at IS NULL GROUP BY 1`,
  ]);
  const [byId, own] = [indexById(categories), indexById(counts)];
  const topics = categories
    .filter(({ id, level }) => level === 3 && lineOf(id).length > 0)
    .map(({ id, name, parentId }) => ({
      id,
      name,
      parentName: byId.get(parentId!)!.name,
      assets: lineOf(id).reduce<number>((sum, topic) => sum + (own.get(topic)?.assets ?? 0), 0),
    }))
    .toSorted((a, b) => Math.sign(a.assets) - Math.sign(b.assets));
  return { writesWithoutSources: settings?.writesWithoutSources ?? true, waiting, topics };
}

export async function setSourcePolicy(
  unit: Unit,
  { projectId, writesWithoutSources }: { projectId: number; writesWithoutSources: boolean },
): Promise<void> {
  const data = { writesWithoutSources };
  await unit.tx.knowledgeSettings.upsert({ where: { projectId }, create: { projectId, ...data }, update: data });
  unit.record({ type: 'knowledge.policy_changed', projectId, data });
}

/** Queues the drafts that were blocked for want of knowledge again. Returns how many. */
export function retryUncovered(unit: Unit, { projectId }: { projectId: number }): Promise<number> {
  return queueRetries(unit, { projectId, code: NOT_COVERED });
}
