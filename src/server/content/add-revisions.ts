import { descriptionOf, type Document, titleOf } from '@/domain/document/document';
import { contentHash, withDerivedDescription } from '@/domain/document/make-document';
import type { AuthorKind } from '@/generated/prisma/client';
import { jsonParameter } from '@/server/database/json-parameter';
import type { Unit } from '@/server/database/unit-of-work';
import { qaJob } from './content-jobs';

/** Why a revision was made. */
export type RevisionReason =
  'draft' | 'transcreation' | 'qa_redo' | 'regeneration' | 'import' | 'edit' | 'replace' | 'resolution' | 'restore';

export interface NewRevision {
  pageId: number;
  document: Document;
  sourceRevisionId: number | null;
  author: { kind: AuthorKind; name: string; promptHash?: string };
  reason: RevisionReason;
  jobId?: number;
  /** Raises its QA job's priority. */
  priority?: number;
}

/**
 * Makes each revision its page's head and sends it to QA; what is approved stays approved. At most one per page, whose
 * article the caller has locked. Returns the new ids, by page.
 */
export async function addRevisions(unit: Unit, revisions: readonly NewRevision[]): Promise<Map<number, number>> {
  if (revisions.length === 0) return new Map();
  const whole = revisions.map((revision) => ({ ...revision, document: withDerivedDescription(revision.document) }));
  const rows = whole.map(({ document, author, ...rest }) => ({
    ...rest,
    ...author,
    document,
    title: titleOf(document),
    description: descriptionOf(document),
    sha256: contentHash(document),
    isDemo: document.blocks.some((block) => block.demo),
    hasModelText: document.blocks.some((block) => block.by === 'model'),
  }));
  const added = await unit.tx.$queryRaw<
    { pageId: number; revisionId: number; projectId: number; masterId: number; language: string }[]
  >`
    WITH added AS (
      INSERT INTO generated_contents (page_id, parent_id, source_revision_id, document, title, description,
        content_sha256, author_kind, author_name, prompt_hash, job_id, reason, is_demo, has_model_text)
      SELECT "pageId", (SELECT head_revision_id FROM pages WHERE id = "pageId"), "sourceRevisionId", document, title,
        description, sha256, kind, name, "promptHash", "jobId", reason, "isDemo", "hasModelText"
      FROM jsonb_to_recordset(${jsonParameter(rows)}::jsonb) AS revision(
        "pageId" integer, "sourceRevisionId" integer, document jsonb, title text, description text, sha256 text,
        kind author_kind, name text, "promptHash" text, "jobId" bigint, reason text, "isDemo" boolean,
        "hasModelText" boolean)
      RETURNING id, page_id
    ), superseded AS (
      UPDATE review_items SET status = 'superseded'
      WHERE status = 'pending' AND page_id = ANY(${rows.map((row) => row.pageId)}::integer[])
    )
    UPDATE pages SET head_revision_id = added.id, updated_at = now(),
      status = CASE WHEN status = 'skipped' THEN status ELSE 'checking' END
    FROM added WHERE pages.id = added.page_id
    RETURNING pages.id AS "pageId", added.id AS "revisionId", project_id AS "projectId", master_id AS "masterId", language`;

  const byPage = new Map(revisions.map((revision) => [revision.pageId, revision]));
  for (const { pageId, revisionId, ...about } of added) {
    const { reason, priority } = byPage.get(pageId)!;
    unit.enqueue(qaJob(about, revisionId, priority));
    unit.record({ type: 'revision.added', projectId: about.projectId, data: { pageId, revisionId, reason } });
  }
  return new Map(added.map(({ pageId, revisionId }) => [pageId, revisionId]));
}
