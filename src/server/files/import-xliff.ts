import { isDeepStrictEqual } from 'node:util';
import { chunks, indexById } from '@/domain/collections';
import { type Signature, typedBlock } from '@/domain/content/edit';
import { applyPropagation } from '@/domain/content/propagate';
import { NO_REDO } from '@/domain/content/redo';
import { type Block, type Document, hasConflict, titleOf } from '@/domain/document/document';
import { isUserError, UserError } from '@/domain/errors';
import { isOpen, mergeReturned, withOpenBlocks } from '@/domain/files/xliff/open-blocks';
import type { ReturnedPage } from '@/domain/files/xliff/read-xliff';
import { returnedText, unitsOf } from '@/domain/files/xliff/units';
import { URGENT, WAITS_FOR_A_PERSON } from '@/domain/jobs';
import { addRevisions, type NewRevision } from '@/server/content/add-revisions';
import { signatureOf } from '@/server/content/change-page';
import { writingJob } from '@/server/content/content-jobs';
import type { Unit } from '@/server/database/unit-of-work';
import { wakeJobs } from '@/server/queue/wake-jobs';
import { type MatchedPage, matchReturned } from './match-returned';

export interface XliffImport {
  changed: number;
  unchanged: number;
  /** Of the changed pages, those in which someone had meanwhile changed the same block. */
  conflicts: number;
}

const PAGES_AT_ONCE = 200;

/** The blocks that the translator changed. */
function typedBlocks(returned: ReturnedPage, source: Document, exported: Document, signature: Signature): Block[] {
  const units = indexById(unitsOf(source, exported));
  return returned.units.flatMap(({ id, target }) => {
    try {
      const sent = units.get(id);
      if (!sent) throw new UserError('It was not exported, or is there twice; keep the units as they were.');
      units.delete(id);
      const text = returnedText(sent, target);
      return text === undefined ? [] : typedBlock(sent.block, text, signature);
    } catch (error) {
      throw isUserError(error) ? new UserError(`Unit ${id} of “${titleOf(source)}”: ${error.message}`) : error;
    }
  });
}

/** Leaves out what the page holds already, as its text or as a rival, so that a file read twice changes nothing. */
function notHeld(typed: readonly Block[], head: Document | undefined): Block[] {
  const blocks = indexById([...(head?.blocks ?? []), ...(head?.orphans ?? [])]);
  const isHeld = (text: string, block?: Block): boolean =>
    block?.text === text || !!block?.conflicts?.some(({ proposal }) => proposal.text === text);
  return typed.filter(({ id, text }) => !isHeld(text, blocks.get(id)));
}

/** The page with the translator's work in it; undefined if that changes nothing. */
function merge(
  { file, source, origin, head, headSource }: MatchedPage,
  signature: Signature,
): Pick<NewRevision, 'document' | 'sourceRevisionId'> | undefined {
  const title = titleOf(source.document);
  const sent = origin.translation?.document;
  const exported = origin.newerSource ? withOpenBlocks(source.document, sent) : sent!;
  const typed = typedBlocks(file, source.document, exported, signature);
  const open = new Set(exported.blocks.filter(isOpen).map(({ id }) => id));
  const filled = typed.filter(({ id }) => open.has(id));
  const followsNow = filled.length > 0 && (head?.sourceRevisionId ?? 0) < source.id;
  if (!followsNow && notHeld(typed, head?.document).length === 0) return undefined;
  if (head?.document.unaligned) {
    throw new UserError(`The translation of “${title}” was replaced after the export; export it again.`);
  }

  const propagation = { source: source.document, head: head?.document, earlierSource: headSource?.document };
  const current = followsNow
    ? applyPropagation({ ...propagation, redo: NO_REDO, keepsDemoText: true }, filled, signature.at)
    : head?.document;
  if (!current) throw new UserError(`“${title}” is translated in part; fill its empty units, or leave them all empty.`);
  const document = mergeReturned(exported, current, notHeld(typed, current), signature.at);
  if (isDeepStrictEqual(document, head?.document)) return undefined;
  return { document, sourceRevisionId: followsNow ? source.id : head!.sourceRevisionId };
}

/** Merges a translator's changes with whatever has happened to each page since the export. */
export async function importXliff(
  unit: Unit,
  { projectId, fileName, returned }: { projectId: number; fileName: string; returned: ReturnedPage[] },
): Promise<XliffImport> {
  const signature = signatureOf(unit);
  const revisions: NewRevision[] = [];
  for (const matched of await matchReturned(unit.tx, projectId, fileName, returned)) {
    const { page, approvedSourceId } = matched;
    const merged = merge(matched, signature);
    if (!merged) continue;
    const author = { kind: 'person', name: signature.by } as const;
    revisions.push({ ...merged, pageId: page.id, author, reason: 'edit', priority: URGENT });
    if (merged.sourceRevisionId! < approvedSourceId) unit.enqueue(writingJob(page));
  }
  for (const some of chunks(revisions, PAGES_AT_ONCE)) await addRevisions(unit, some);
  // A job that waits for a model or a budget may have nothing left to ask for.
  if (revisions.length > 0) await wakeJobs(unit.tx, { projectId, codes: WAITS_FOR_A_PERSON });

  const changed = revisions.length;
  const conflicts = revisions.filter(({ document }) => hasConflict(document)).length;
  unit.record({ type: 'xliff.imported', projectId, data: { fileName, pages: changed, conflicts } });
  return { changed, unchanged: returned.length - changed, conflicts };
}
