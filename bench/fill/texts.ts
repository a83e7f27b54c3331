import { contentHash, makeDocument } from '@/domain/document/make-document';
import { paragraph } from '@tests/content/article';

/** A short and a full text, each as a source and as a translation that is aligned with it. */
export function sampleTexts(): object[] {
  return [0, 33].flatMap((paragraphs) => {
    const body = Array.from({ length: paragraphs }, (_, at) => paragraph(at)).join('\n\n');
    const source = makeDocument({ title: 'Keeping a house warm', body }, 'model');
    const translation = { blocks: source.blocks.map((block) => ({ ...block, sourceHash: block.hash })) };
    return [source, translation].map((document) => ({
      is_source: document === source,
      is_full: paragraphs > 0,
      document,
      sha256: contentHash(document),
    }));
  });
}

/** Page n has revision 2n. One in eleven has a revision before it that failed QA, and one in thirteen a warning. */
export const TEXTS = [
  `CREATE TEMP TABLE page AS
    SELECT (article.id - 1) * 24 + publication_order + 1 AS id, article.id AS master_id, code AS language, is_source,
      category_id, title, is_full, run, phase, at + publication_order * interval '1 second' AS at,
      CASE WHEN is_source OR phase IN ('live', 'waiting') THEN 'approved'
        WHEN phase = 'review' THEN 'in_review' ELSE 'writing' END::page_status AS status
    FROM article, project_languages ORDER BY 1`,
  `INSERT INTO pages (project_id, master_id, language, is_source, status, head_revision_id, approved_revision_id, updated_at)
    SELECT 1, master_id, language, is_source, status, CASE WHEN status <> 'writing' THEN 2 * id END,
      CASE WHEN status = 'approved' THEN 2 * id END, at
    FROM page ORDER BY id`,
  `CREATE TEMP TABLE revision AS
    SELECT 2 * id - earlier AS id, id AS page_id, master_id, language, is_source, title, is_full, status, at,
      earlier = 1 AS has_failed, CASE WHEN is_source THEN 'openai:writer' ELSE 'openai:translator' END AS model
    FROM page, generate_series(0, 1) earlier WHERE status <> 'writing' AND (earlier = 0 OR id % 11 = 0) ORDER BY 1`,
  `INSERT INTO generated_contents (id, page_id, parent_id, source_revision_id, document, title, description, content_sha256,
      author_kind, author_name, prompt_hash, reason, is_demo, has_model_text, created_at)
    SELECT id, page_id, CASE WHEN page_id % 11 = 0 AND NOT has_failed THEN id - 1 END,
      CASE WHEN NOT is_source THEN 2 * ((master_id - 1) * 24 + 1) END, document, title, 'What to know before you begin.', sha256,
      'model', model, sha256, CASE WHEN is_source THEN 'draft' ELSE 'transcreation' END, false, true, at
    FROM revision JOIN sample USING (is_source, is_full)`,
  `SELECT setval('generated_contents_id_seq', max(id)) FROM revision`,
  `INSERT INTO qa_results (project_id, revision_id, language, author_name, score, verdict, findings, created_at)
    SELECT 1, id, language, model, CASE WHEN has_failed THEN 70 WHEN page_id % 13 = 0 THEN 95 ELSE 100 END,
      CASE WHEN has_failed THEN 'failed' WHEN page_id % 13 = 0 THEN 'qa_warn' ELSE 'passed' END::qa_verdict,
      CASE WHEN has_failed OR page_id % 13 = 0 THEN jsonb_build_array(jsonb_build_object(
        'check', (ARRAY['facts', 'terms', 'length', 'links', 'phrases'])[1 + page_id % 5], 'blockId', NULL,
        'severity', CASE WHEN has_failed THEN 'blocking' ELSE 'warning' END,
        'message', format('The source has “%s”, and the translation does not.', page_id % 997))) ELSE '[]' END, at
    FROM revision`,
  `INSERT INTO content_hashes (page_id, project_id, sha256)
    SELECT id, 1, encode(sha256(int4send(id)), 'hex') FROM page WHERE status <> 'writing'`,
  `INSERT INTO review_items (project_id, page_id, revision_id, status, reason, risk, decided_by, decided_at, created_at)
    SELECT 1, id, 2 * id, CASE WHEN status = 'in_review' THEN 'pending' WHEN is_source THEN 'approved' ELSE 'auto_approved' END::review_status,
      CASE WHEN is_source THEN 'source' ELSE 'policy' END::review_reason, id * 37 % 101,
      CASE WHEN is_source THEN 'Reviewer ' || 1 + master_id % 8 END, CASE WHEN status = 'approved' THEN at END, at
    FROM page WHERE status <> 'writing'`,
  `INSERT INTO model_calls (project_id, job_id, master_id, language, stage, provider, model, request_hash, outcome, input_tokens,
      cached_tokens, output_tokens, cost, result, day, created_at)
    SELECT 1, id, master_id, language, CASE WHEN is_source THEN 'source_content' ELSE 'transcreation' END, 'openai', model,
      encode(sha256(int4send(id)), 'hex'), CASE WHEN id % 53 = 0 THEN 'invalid' ELSE 'ok' END::call_outcome, 2400 + id % 400, 1024,
      2000 + id % 700, 0.002 + id % 7 * 0.0001, document::text, at::date, at
    FROM revision JOIN sample USING (is_source, is_full)`,
  `INSERT INTO daily_spend (project_id, day, dollars, unpriced_tokens) SELECT 1, day, sum(cost), 0 FROM model_calls GROUP BY day`,
];
