import { type Resolution, resolveConflicts } from '@/domain/content/conflicts';
import { withAnchors } from '@/domain/document/anchors';
import { UserError } from '@/domain/errors';
import type { Unit } from '@/server/database/unit-of-work';
import { commitChange, openPage, type RevisionOfPage } from './change-page';

/** Settles conflicts in the revision that was on screen: those named, or all of them one way. Returns the new head. */
export async function resolvePageConflicts(
  unit: Unit,
  input: RevisionOfPage & { resolutions: Resolution[] | { keep: 'current' | 'proposal' } },
): Promise<number> {
  const change = await openPage(unit, input);
  const { page, head, signature } = change;
  if (head.id !== input.revisionId) {
    throw new UserError('The text has changed since it was shown; read the new version and choose again.', 'conflict');
  }
  const { resolutions } = input;
  const chosen = Array.isArray(resolutions)
    ? resolutions
    : head.document.blocks
        .filter((block) => block.conflicts)
        .map(({ id }) => ({ blockId: id, keep: resolutions.keep }));
  const resolved = resolveConflicts(head.document, chosen, signature);
  return commitChange(unit, change, page.isSource ? { blocks: withAnchors(resolved.blocks) } : resolved, 'resolution');
}
