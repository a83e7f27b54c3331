import type { Finding } from '@/domain/qa/report';
import type { Unit } from '@/server/database/unit-of-work';
import { approveRevisions, type Decision } from './decide-revisions';

/**
 * Approves what a person has just saved, before they have seen its QA. A revision is left in the queue if QA has a
 * serious finding that the revision before it did not have, or if it is no longer its page's head. Returns those left.
 */
export async function approveChanges(unit: Unit, { projectId, revisionIds }: Decision): Promise<number[]> {
  const results = await unit.tx.$queryRaw<{ id: number; findings: Finding[]; earlier: Finding[] | null }[]>`
    SELECT revision.id, qa.findings, earlier.findings AS earlier
    FROM generated_contents revision
    JOIN pages page ON page.id = revision.page_id AND page.head_revision_id = revision.id
    JOIN qa_results qa ON qa.revision_id = revision.id
    LEFT JOIN qa_results earlier ON earlier.revision_id = revision.parent_id
    WHERE revision.id = ANY(${revisionIds}::integer[]) AND page.project_id = ${projectId}
      AND page.status IN ('in_review', 'approved', 'rejected')`;
  const keyOf = ({ check, blockId, message }: Finding): string => `${check} ${blockId} ${message}`;
  const sound = results.filter(({ findings, earlier }) => {
    const seen = new Set(earlier?.map(keyOf));
    return findings.every((finding) => finding.severity === 'warning' || seen.has(keyOf(finding)));
  });
  const approved = new Set(sound.map(({ id }) => id));
  await approveRevisions(unit, { projectId, revisionIds: [...approved] });
  return revisionIds.filter((id) => !approved.has(id));
}
