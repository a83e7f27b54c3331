import type { Unit } from '@/server/database/unit-of-work';
import { findOpenCategory } from './category';
import { titlesJob } from './planning-jobs';

/** Asks the model for one more batch of titles. */
export async function requestTitles(
  unit: Unit,
  { projectId, categoryId }: { projectId: number; categoryId: number },
): Promise<void> {
  await findOpenCategory(unit.tx, projectId, categoryId, 'titles');
  unit.enqueue(titlesJob(projectId, categoryId));
}
