/** 4,368 categories, the articles, a fifth as many proposed titles, and the table `article` that later steps read. */
export function plan(articles: number, allTextsAreFull: boolean): string[] {
  return [
    `INSERT INTO users (id, name, email) SELECT 'reviewer-' || n, 'Reviewer ' || n, 'reviewer-' || n || '@example.org'
      FROM generate_series(1, 8) n`,
    `INSERT INTO memberships (user_id, project_id, role, languages)
      SELECT 'reviewer-' || 1 + publication_order % 8, 1, 'reviewer', array_agg(code) FROM project_languages GROUP BY 1`,
    `INSERT INTO categories (project_id, level, name, pillar_quality)
      SELECT 1, 1, 'Field ' || n, 'hitl_approved' FROM generate_series(1, 16) n`,
    ...[1, 2].map(
      (level) => `INSERT INTO categories (project_id, parent_id, level, name, pillar_quality)
        SELECT 1, id, level + 1, name || '.' || n, CASE WHEN id > 264 THEN 'hitl_pending' ELSE 'hitl_approved' END::pillar_quality
        FROM categories, generate_series(1, 16) n WHERE level = ${level} ORDER BY id, n`,
    ),
    `CREATE TEMP TABLE article AS
      SELECT id, 273 + (id - 1) / 40 AS category_id, phase, phase = 'review' OR ${allTextsAreFull} AS is_full,
        (ARRAY['How to heat', 'Insulating', 'The best boiler for', 'What it costs to warm'])[1 + id % 4] || ' room ' || id AS title,
        now() - (1 - share) * interval '28 days' - interval '10 minutes' AS at, 1 + (id - 1) / 40 AS run
      FROM generate_series(1, ${articles * 1.2}::integer) id, LATERAL (SELECT id::float8 / ${articles} AS share) place, LATERAL (
        SELECT CASE WHEN share <= 0.8 THEN 'live' WHEN share <= 0.9 THEN 'waiting' WHEN share <= 0.96 THEN 'review'
          WHEN share <= 1 THEN 'writing' ELSE 'proposed' END AS phase) progress`,
    `INSERT INTO article_masters (project_id, category_id, title_status, intent_type, target_word_count, created_at)
      SELECT 1, category_id, CASE phase WHEN 'proposed' THEN 'proposed' ELSE 'approved' END::title_status, 'how_to', 1200,
        least(at, now())
      FROM article ORDER BY id`,
    `INSERT INTO article_metas (master_id, title, subject) SELECT id, title, 'room ' || id FROM article`,
    `DELETE FROM article WHERE phase = 'proposed'; ANALYZE article`,
    `INSERT INTO category_translations (category_id, language, name, description, slug, source_sha256)
      SELECT id, code, name, '', 'topic-' || id, '' FROM categories, project_languages
      WHERE NOT is_source AND pillar_quality = 'hitl_approved'`,
    `INSERT INTO glossary_terms (project_id, term, term_key, translations, do_not_translate, note)
      SELECT 1, 'Term ' || n, 'term ' || n, jsonb_object_agg(code, code || ' term ' || n), false, ''
      FROM generate_series(1, 500) n, project_languages WHERE NOT is_source GROUP BY n`,
    `INSERT INTO keywords (project_id, keyword, volume, difficulty, intent_type, subject)
      SELECT 1, 'heat room ' || id, id * 37 % 5000, id % 100, 'how_to', 'room ' || id * 2 FROM article`,
  ];
}
