import type { PlannedWork } from '@/domain/estimate';
import { TARGET_WORD_COUNTS } from '@/domain/intents';
import type { Unit } from '@/server/database/unit-of-work';
import { UNFINISHED } from '@/server/work/unfinished-jobs';
import { approveCategories } from './approve-categories';
import { approveTitles } from './approve-titles';
import { APPROVED } from './category';
import { lockPlan } from './lock-plan';
import { categoriesJob } from './planning-jobs';

const PLANNING_STAGES = ['category_gen', 'article_titles'];
const USUAL_TITLES_PER_BATCH = 36;

/**
 * Takes the next planning step towards `articles` approved titles, in an editor's place: it approves titles that are
 * there, or else opens one more category, the deepest first, so that nothing is paid for that is not needed. Call it
 * again when the step's job is done. Returns how many titles are still missing.
 */
export async function advancePlan(unit: Unit, projectId: number, articles: number): Promise<number> {
  const { tx } = unit;
  await lockPlan(tx, projectId);
  const wanted =
    articles - (await tx.article.count({ where: { projectId, titleStatus: 'approved', importKey: null } }));
  if (wanted <= 0) return 0;
  const proposed = await tx.article.findMany({
    where: {
      projectId,
      titleStatus: 'proposed',
      category: { pillarQuality: { in: APPROVED } },
    },
    orderBy: { id: 'asc' },
    take: wanted,
  });
  const missing = wanted - (await approveTitles(unit, { projectId, masterIds: proposed.map(({ id }) => id) }));
  if (
    missing === 0 ||
    (await tx.job.findFirst({ where: { projectId, stage: { in: PLANNING_STAGES }, ...UNFINISHED } }))
  )
    return missing;

  const next = await tx.category.findFirst({
    where: { projectId, pillarQuality: 'hitl_pending' },
    orderBy: [{ level: 'desc' }, { id: 'asc' }],
  });
  if (next) await approveCategories(unit, { projectId, categoryIds: [next.id] });
  else if (!(await tx.category.findFirst({ where: { projectId } }))) unit.enqueue(categoriesJob(projectId, null));
  return missing;
}

/** The work that the steps towards some missing titles will start, the step that is under way aside. */
export function workOfMissingTitles(missing: number, languages: string[]): PlannedWork[] {
  if (missing === 0) return [];
  const batches = Math.ceil(missing / USUAL_TITLES_PER_BATCH);
  const parents = 1 + Math.ceil(batches / 6);
  const article = {
    kind: 'article',
    intent: 'informational',
    targetWordCount: TARGET_WORD_COUNTS.informational,
    languages,
  } as const;
  return [
    { kind: 'categories', count: parents },
    { kind: 'category_names', count: languages.length > 0 ? parents + batches : 0 },
    { kind: 'titles', count: batches },
    ...Array.from({ length: missing }, () => article),
  ];
}
