import { indexById } from '@/domain/collections';
import { NO_REDO, type RedoTargets, targetsOfFindings, targetsOfRequest } from '@/domain/content/redo';
import type { Redo } from '@/domain/jobs';
import type { Finding } from '@/domain/qa/report';
import type { Tx } from '@/server/database/client';
import { loadRevisions } from './load-revisions';

/** The blocks that each redo means, with their feedback, in order. */
export async function loadRedoTargets(tx: Tx, redos: readonly (Redo | undefined)[]): Promise<RedoTargets[]> {
  const asked = redos.filter((redo) => redo !== undefined);
  if (asked.length === 0) return redos.map(() => NO_REDO);
  const revisionIds = asked.map((redo) => redo.revisionId);
  const revisions = await loadRevisions(tx, revisionIds);
  const results = await tx.qaResult.findMany({ where: { revisionId: { in: revisionIds } } });
  const findings = new Map(results.map((result) => [result.revisionId, result.findings as unknown as Finding[]]));
  const requestIds = asked.flatMap((redo) => redo.requestId ?? []);
  const requests = indexById(await tx.regenerationRequest.findMany({ where: { id: { in: requestIds } } }));

  return redos.map((redo) => {
    const document = revisions(redo?.revisionId)?.document;
    if (!redo || !document) return NO_REDO;
    const request = requests.get(redo.requestId ?? 0);
    return request
      ? targetsOfRequest(document, request.blockIds, request.instruction)
      : targetsOfFindings(document, findings.get(redo.revisionId) ?? []);
  });
}
