import { applyEdits, type Edits } from '@/domain/content/edit';
import { mergeDocuments, mergeSources } from '@/domain/content/merge';
import { hasConflict } from '@/domain/document/document';
import { UserError } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { commitChange, openPage, type RevisionOfPage } from './change-page';

/** Saves what a person typed into the revision that they had open, merged with whatever has happened to the page since. */
export async function saveEdits(
  unit: Unit,
  input: RevisionOfPage & Edits,
): Promise<{ revisionId: number; hasConflict: boolean }> {
  const change = await openPage(unit, input);
  const { page, head, named: base, signature } = change;
  if (base.document.unaligned !== head.document.unaligned) {
    throw new UserError(
      'This translation was replaced while it was being edited; copy your text, and reload.',
      'conflict',
    );
  }
  const mine = applyEdits(base.document, input, signature);
  const merged = (page.isSource ? mergeSources : mergeDocuments)(base.document, head.document, mine, signature.at);
  return { revisionId: await commitChange(unit, change, merged, 'edit'), hasConflict: hasConflict(merged) };
}
