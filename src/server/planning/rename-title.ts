import { found, UserError } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { lockPlan } from './lock-plan';
import { refusalMessage, vetTitles } from './vet-titles';

/** Rewords a title that is not approved yet. It is classed again, and a refused or rejected one is proposed again. */
export async function renameTitle(
  unit: Unit,
  { projectId, masterId, title }: { projectId: number; masterId: number; title: string },
): Promise<void> {
  await lockPlan(unit.tx, projectId);
  const article = found(await unit.tx.article.findFirst({ where: { id: masterId, projectId } }), 'title');
  if (article.titleStatus === 'approved') {
    throw new UserError('This title is approved already; change it in the article’s source text.', 'conflict');
  }
  const vetted = (await vetTitles(unit.tx, projectId, [title], [masterId]))[0]!;
  if (vetted.refusal) throw new UserError(refusalMessage(vetted), 'conflict');
  const { intentType, targetWordCount, ...meta } = vetted;
  await unit.tx.article.update({
    where: { id: masterId },
    data: { intentType, targetWordCount, titleStatus: 'proposed', meta: { update: { ...meta, isDemo: false } } },
  });
  unit.record({ type: 'title.renamed', projectId, data: { masterId } });
}
