import { mayRegenerate } from '@/domain/content/redo';
import { UserError } from '@/domain/errors';
import { URGENT } from '@/domain/jobs';
import type { Unit } from '@/server/database/unit-of-work';
import { openPage, type RevisionOfPage } from './change-page';
import { type PageKey, writingJob } from './content-jobs';

export interface Regeneration {
  page: PageKey;
  revisionId: number;
  blockIds: string[];
  instruction: string;
}

export async function queueRegenerations(
  unit: Unit,
  regenerations: readonly Regeneration[],
  priority?: number,
): Promise<void> {
  const requests = await unit.tx.regenerationRequest.createManyAndReturn({
    data: regenerations.map(({ page, blockIds, instruction }) => ({ pageId: page.id, blockIds, instruction })),
  });
  const requestIds = new Map(requests.map(({ pageId, id }) => [pageId, id]));
  for (const { page, revisionId, blockIds } of regenerations) {
    unit.enqueue(writingJob(page, { revisionId, cause: 'request', requestId: requestIds.get(page.id) }, priority));
    unit.record({
      type: 'regeneration.requested',
      projectId: page.projectId,
      data: { pageId: page.id, revisionId, blocks: blockIds.length },
    });
  }
}

/**
 * Asks the model for some blocks again, or for all that no person wrote. Beside a person's block the result is only a
 * proposal. An unaligned translation is transcreated whole, and the person's text is set aside and kept.
 */
export async function requestRegeneration(
  unit: Unit,
  input: RevisionOfPage & { blockIds?: string[]; instruction: string },
): Promise<void> {
  const { page, named } = await openPage(unit, input);
  const { blocks, unaligned } = named.document;
  if (page.status === 'skipped') throw new UserError('This page is skipped; take it up again first.', 'conflict');
  if (unaligned && input.blockIds) {
    throw new UserError('This translation’s blocks do not match its source’s; edit it, or transcreate the whole page.');
  }
  const blockIds = blocks
    .filter(
      (block) => mayRegenerate(block) && (input.blockIds?.includes(block.id) ?? (unaligned || block.by !== 'person')),
    )
    .map(({ id }) => id);
  if (blockIds.length === 0) throw new UserError('There is no text here that the model may write; edit it by hand.');
  const instruction = input.instruction.trim() || 'Write this again, better.';
  await queueRegenerations(unit, [{ page, revisionId: named.id, blockIds, instruction }], URGENT);
}
