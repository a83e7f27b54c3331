import { z } from 'zod';
import { groupBy } from '@/domain/collections';
import type { Topic } from '@/domain/library/classify';
import { cleanLine } from '@/domain/library/document';
import type { Db } from '@/server/database/client';
import type { Unit } from '@/server/database/unit-of-work';
import { listApprovedTree } from '@/server/planning/approved-tree';
import { findCategory } from '@/server/planning/category';
import { refreshTopics } from './load-topics';

const WEIGHT = 'A weight is a whole number from -10 to 10.';

export const topicRulesSchema = z
  .array(
    z.object({
      term: z
        .string()
        .max(80, 'Keep each term under 80 characters.')
        .regex(/[\p{L}\p{N}]/u, 'A term needs a letter or a digit.')
        .transform((term) => cleanLine(term)),
      weight: z.int(WEIGHT).min(-10, WEIGHT).max(10, WEIGHT),
    }),
  )
  .max(200, 'Keep a topic to 200 terms.');

export interface TopicRow extends Pick<Topic, 'id' | 'level' | 'rules'> {
  name: string;
  parentId: number | null;
}

/** The approved tree, each category followed by its children. */
export async function listTopics(db: Db, projectId: number): Promise<TopicRow[]> {
  const categories = await listApprovedTree(db, projectId, 'id');
  const rules = groupBy(
    await db.categoryRule.findMany({
      where: { categoryId: { in: categories.map(({ id }) => id) } },
      orderBy: { term: 'asc' },
    }),
    ({ categoryId }) => categoryId,
  );
  return categories.map((one) => ({ ...one, rules: rules.get(one.id) ?? [] }));
}

/** Replaces a category's terms, and has the library classed again. */
export async function saveTopicRules(
  unit: Unit,
  { projectId, categoryId, rules }: { projectId: number; categoryId: number; rules: Topic['rules'] },
): Promise<void> {
  const { tx } = unit;
  await findCategory(tx, projectId, categoryId);
  await tx.categoryRule.deleteMany({ where: { categoryId } });
  await tx.categoryRule.createMany({ data: rules.map((rule) => ({ ...rule, categoryId })), skipDuplicates: true });
  await refreshTopics(unit, projectId);
  unit.record({ type: 'library.rules_changed', projectId, data: { categoryId } });
}
