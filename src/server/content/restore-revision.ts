import type { Unit } from '@/server/database/unit-of-work';
import { commitChange, openPage, type RevisionOfPage } from './change-page';
import { writingJob } from './content-jobs';

/** Makes an earlier revision's text the head again, as a new revision. A translation then catches up with its source. */
export async function restoreRevision(unit: Unit, input: RevisionOfPage): Promise<number> {
  const change = await openPage(unit, input);
  const { document, sourceRevisionId } = change.named;
  if (sourceRevisionId !== change.head.sourceRevisionId || document.blocks.some((block) => block.demo)) {
    unit.enqueue(writingJob(change.page));
  }
  return commitChange(unit, change, document, 'restore', sourceRevisionId);
}
