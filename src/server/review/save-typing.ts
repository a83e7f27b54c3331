import type { Edits } from '@/domain/content/edit';
import type { RevisionOfPage } from '@/server/content/change-page';
import { lockPages } from '@/server/content/lock-articles';
import { saveEdits } from '@/server/content/save-edits';
import type { Unit } from '@/server/database/unit-of-work';

export interface Saved {
  revisionId: number;
  /** The page had moved on, so the result holds text that the person has not seen. */
  wasMerged: boolean;
}

export async function saveTyping(unit: Unit, input: RevisionOfPage & Edits): Promise<Saved> {
  const [page] = await lockPages(unit.tx, { projectId: input.projectId, id: input.pageId });
  const { revisionId } = await saveEdits(unit, input);
  return { revisionId, wasMerged: page!.headRevisionId !== input.revisionId };
}
