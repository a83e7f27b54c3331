import { type Finding, makeReport } from '@/domain/qa/report';
import { twinFinding } from '@/domain/qa/twins';
import { jsonParameter } from '@/server/database/json-parameter';
import type { Unit } from '@/server/database/unit-of-work';
import { settleChecked } from '@/server/review/settle-checked';
import { findTwins, type HashedPage } from './find-twins';

export interface CheckedRevision extends HashedPage {
  revisionId: number;
  language: string;
  authorName: string;
  findings: Finding[];
  /** Stands for the blocks that the judge has read, where it reads this page. */
  judged?: string[];
}

/** Adds what only the whole project can show, sends each revision on, and stores its result. Safe to repeat. */
export async function saveResults(unit: Unit, revisions: readonly CheckedRevision[], minScore: number): Promise<void> {
  const checked = [...new Map(revisions.map((one) => [one.revisionId, one])).values()].toSorted(
    (a, b) => a.revisionId - b.revisionId,
  );
  const twins = await findTwins(unit.tx, checked);
  const results = checked.map(({ findings, judged, hash, revisionId, projectId, pageId, language, authorName }, at) => {
    const twin = twins[at];
    const report = makeReport(twin === undefined ? findings : [...findings, twinFinding(twin)], minScore);
    // A copy claims no hash, so that the original is not called its duplicate after an edit.
    return {
      revisionId,
      projectId,
      pageId,
      language,
      authorName,
      judged,
      hash: twin === undefined ? hash : null,
      report,
    };
  });
  await settleChecked(unit, results);

  const rows = results.map(({ report, ...about }) => ({ ...about, ...report }));
  await unit.tx.$executeRaw`
    WITH checked AS (
      SELECT * FROM jsonb_to_recordset(${jsonParameter(rows)}::jsonb) AS checked(
        "revisionId" integer, "projectId" integer, "pageId" integer, language text, "authorName" text, hash text,
        score integer, verdict qa_verdict, findings jsonb, judged jsonb)
    ), heads AS (
      SELECT checked.* FROM checked JOIN pages ON pages.id = "pageId" AND pages.head_revision_id = "revisionId"
    ), claimed AS (
      INSERT INTO content_hashes (page_id, project_id, sha256)
      SELECT "pageId", "projectId", hash FROM heads WHERE hash IS NOT NULL
      ON CONFLICT (page_id) DO UPDATE SET sha256 = excluded.sha256
    ), released AS (
      DELETE FROM content_hashes WHERE page_id IN (SELECT "pageId" FROM heads WHERE hash IS NULL)
    )
    INSERT INTO qa_results (project_id, revision_id, language, author_name, score, verdict, findings, judged)
    SELECT "projectId", "revisionId", language, "authorName", score, verdict, findings, judged FROM checked
    ON CONFLICT (revision_id) DO UPDATE
    SET score = excluded.score, verdict = excluded.verdict, findings = excluded.findings, judged = excluded.judged`;
  for (const { projectId, revisionId, verdict, score } of rows) {
    unit.record({ type: 'revision.checked', projectId, data: { revisionId, verdict, score } });
  }
}
