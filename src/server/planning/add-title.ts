import { UserError } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { prioritizeArticles } from '@/server/files/keyword-demand';
import { lineOfText } from '@/server/line-of-text';
import { findOpenCategory } from './category';
import { insertArticles } from './insert-articles';
import { lockPlan } from './lock-plan';
import { refusalMessage, type VettedTitle, vetTitles } from './vet-titles';

export const titleSchema = lineOfText('title', 200);

interface Place {
  projectId: number;
  categoryId: number;
}

/** Adds an editor's own titles as proposals, apart from those that would compete with another. */
export async function addTitles(
  unit: Unit,
  { projectId, categoryId, titles }: Place & { titles: string[] },
): Promise<{ masterIds: number[]; refused: VettedTitle[] }> {
  await lockPlan(unit.tx, projectId);
  await findOpenCategory(unit.tx, projectId, categoryId, 'titles');
  const vetted = await vetTitles(unit.tx, projectId, titles);
  const masterIds = await insertArticles(
    unit.tx,
    projectId,
    vetted.filter(({ refusal }) => !refusal).map((title) => ({ ...title, categoryId, titleStatus: 'proposed' })),
  );
  await prioritizeArticles(unit.tx, projectId, masterIds);
  for (const masterId of masterIds) unit.record({ type: 'title.added', projectId, data: { masterId } });
  return { masterIds, refused: vetted.filter(({ refusal }) => refusal) };
}

/** Adds one title or refuses it, and returns its article's id. */
export async function addTitle(unit: Unit, { title, ...place }: Place & { title: string }): Promise<number> {
  const { masterIds, refused } = await addTitles(unit, { ...place, titles: [title] });
  if (refused[0]) throw new UserError(refusalMessage(refused[0]), 'conflict');
  return masterIds[0]!;
}
