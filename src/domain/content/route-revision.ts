import { type Block, type Document, hasConflict, hasSameOrder } from '@/domain/document/document';
import type { Finding, QaReport } from '@/domain/qa/report';
import { targetsOfFindings } from './redo';

export interface CheckedRevision {
  document: Document;
  report: QaReport;
  isSource: boolean;
  /** Whether it follows the same revision of its source as the approved text does. */
  sharesApprovedSource: boolean;
  /** A first attempt by the model, which may have one more. */
  mayRedo: boolean;
  /** What was approved before, and the findings that were accepted with it. */
  approved?: { document: Document; findings: readonly Finding[] };
  /** A file that is published as its writer gave it. */
  trustedFile?: Document;
  /** Nothing but its file has changed the text since it was approved. */
  isChangedOnlyByFile?: boolean;
  /** A person turned down an earlier revision, and none has been approved since. */
  wasRejected: boolean;
  /** Whether the project or the language has a person read even what passes QA. */
  alwaysReviewed: boolean;
}

export type Route =
  | { to: 'approval'; hasNewModelText: boolean }
  | { to: 'model' }
  | { to: 'person'; reason: 'source' | 'policy' | 'flagged' | 'held' | 'conflict' | 'edited' | 'stale' };

const keyOf = (block: Block): string => `${block.id} ${block.hash} ${block.sourceHash}`;

/** Where a revision goes after QA. Only what is new since the last approval can hold it back. */
export function routeRevision(revision: CheckedRevision): Route {
  const { document, report, approved, trustedFile } = revision;
  if (hasConflict(document)) return { to: 'person', reason: 'conflict' };
  // The mark stays on a text that a person has kept, but their approval has answered it.
  if (document.stale && !revision.sharesApprovedSource) return { to: 'person', reason: 'stale' };

  const accepted = new Set([approved?.document, trustedFile].flatMap((known) => known?.blocks.map(keyOf) ?? []));
  const fresh = document.blocks.filter((block) => !accepted.has(keyOf(block)));
  const open = openFindings(revision, fresh);
  const isSerious = ({ severity }: Finding): boolean => severity !== 'warning';
  const isHeld =
    (report.verdict === 'failed' || report.verdict === 'manual_review') &&
    (report.findings.some(isSerious) ? open.some(isSerious) : open.length > 0);

  if (isHeld) {
    const canBeMended = report.verdict === 'failed' && revision.mayRedo && targetsOfFindings(document, open).size > 0;
    return canBeMended ? { to: 'model' } : { to: 'person', reason: 'flagged' };
  }
  if (revision.wasRejected) return { to: 'person', reason: 'held' };
  if (fresh.some((block) => block.by === 'person') || isRearranged(revision)) {
    return { to: 'person', reason: 'edited' };
  }
  if (revision.alwaysReviewed && (revision.isSource || fresh.length > 0)) {
    return { to: 'person', reason: revision.isSource ? 'source' : 'policy' };
  }
  return { to: 'approval', hasNewModelText: fresh.some((block) => block.by === 'model') };
}

/** Someone moved or deleted blocks of an approved text, which no new block would show. */
function isRearranged({ document, approved, trustedFile, isSource, isChangedOnlyByFile }: CheckedRevision): boolean {
  // An aligned translation only follows its source's order.
  if (!isSource && !document.unaligned) return false;
  if (!approved || hasSameOrder(document, approved.document)) return false;
  return !trustedFile || !(isChangedOnlyByFile || hasSameOrder(document, trustedFile));
}

/** The findings that nobody has accepted yet. */
function openFindings(
  {
    report,
    approved,
    trustedFile,
    isSource,
  }: Pick<CheckedRevision, 'report' | 'approved' | 'trustedFile' | 'isSource'>,
  fresh: readonly Block[],
): Finding[] {
  const freshIds = new Set(fresh.map(({ id }) => id));
  return report.findings.filter(({ blockId, check, severity }) => {
    if (blockId !== null) return freshIds.has(blockId);
    if (approved?.findings.some((old) => old.blockId === null && old.check === check && old.severity === severity))
      return false;
    // A file in another language than it claims would be paid for in every market.
    return !trustedFile || (isSource && check === 'language' && severity === 'blocking');
  });
}
