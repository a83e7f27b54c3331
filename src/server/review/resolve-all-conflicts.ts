import { UserError } from '@/domain/errors';
import { lockPages } from '@/server/content/lock-articles';
import { resolvePageConflicts } from '@/server/content/resolve-page-conflicts';
import type { Unit } from '@/server/database/unit-of-work';
import type { Decision } from './decide-revisions';

/** Settles the conflicts of several pages the same way. If one of the revisions has been replaced, none is settled. */
export async function resolveAllConflicts(
  unit: Unit,
  { projectId, revisionIds, keep }: Decision & { keep: 'current' | 'proposal' },
): Promise<void> {
  const pages = await lockPages(unit.tx, { projectId, headRevisionId: { in: revisionIds } });
  if (pages.length < new Set(revisionIds).size) {
    throw new UserError('A text has changed since it was listed; look at the queue and choose again.', 'conflict');
  }
  for (const { id, headRevisionId } of pages) {
    await resolvePageConflicts(unit, { projectId, pageId: id, revisionId: headRevisionId!, resolutions: { keep } });
  }
}
