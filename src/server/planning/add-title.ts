import { UserError } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { findOpenCategory, lineOfText } from './category';
import { insertArticles } from './insert-articles';
import { lockPlan } from './lock-plan';
import { refusalMessage, vetTitles } from './vet-titles';

export const titleSchema = lineOfText('title', 200);

/** Adds an editor's own title as a proposal, and returns its article's id. */
export async function addTitle(
  unit: Unit,
  { projectId, categoryId, title }: { projectId: number; categoryId: number; title: string },
): Promise<number> {
  await lockPlan(unit.tx, projectId);
  await findOpenCategory(unit.tx, projectId, categoryId, 'titles');
  const vetted = (await vetTitles(unit.tx, projectId, [title]))[0]!;
  if (vetted.refusal) throw new UserError(refusalMessage(vetted), 'conflict');
  const masterId = (await insertArticles(unit.tx, projectId, [{ ...vetted, categoryId, titleStatus: 'proposed' }]))[0]!;
  unit.record({ type: 'title.added', projectId, data: { masterId } });
  return masterId;
}
