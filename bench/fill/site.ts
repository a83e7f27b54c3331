/** A release for every 40 articles, with its records and manifest, five links an article, and a sync for each article. */
export const SITE = [
  `INSERT INTO publication_runs (project_id, status, number, config, new_addresses, changed_files, created_at, published_at)
    SELECT 1, 'published', run, CASE WHEN run = 1 THEN (SELECT config FROM site) END, count(*), count(*) + 96, max(at), max(at)
    FROM page WHERE phase = 'live' GROUP BY run ORDER BY run`,
  `INSERT INTO publication_records (project_id, master_id, language, from_run, page_id, revision_id, published_sha256, slug,
      former_slugs, title, description, category_id, position, category_position, link_targets, is_demo, has_model_text,
      is_reviewed, published_at, modified_at)
    SELECT 1, master_id, language, run, id, 2 * id, sha256, 'room-' || master_id, '{}', title, 'What to know before you begin.',
      category_id, master_id, 1 + (master_id - 1) % 40, '{}', false, true, is_source, at, at
    FROM page JOIN sample USING (is_source, is_full) WHERE phase = 'live'`,
  `INSERT INTO category_records (project_id, category_id, language, from_run, parent_id, slug, former_slugs, name, description, is_demo)
    SELECT 1, id, code, 1, coalesce(parent_id, 0), 'topic-' || id, '{}', name, '', false FROM categories, project_languages
    WHERE level < 3 OR id IN (SELECT category_id FROM article WHERE phase = 'live')`,
  `INSERT INTO site_files (project_id, path, from_run, sha256, part, role, uses)
    SELECT 1, language || '/room-' || master_id || '/index.html', run, encode(sha256(int4send(id)), 'hex'), 'article:' || master_id,
      'page', '{}'
    FROM page WHERE phase = 'live'`,
  `INSERT INTO waiting_pages (page_id, project_id) SELECT id, 1 FROM page WHERE status = 'approved' AND phase <> 'live'`,
  `INSERT INTO publication_waves (master_id, wave, by_hand) SELECT id, 1 + id % 5, false FROM article WHERE phase <> 'live'`,
  `INSERT INTO internal_links (project_id, source_master_id, target_master_id)
    SELECT 1, id, id - step FROM article, unnest(ARRAY[1, 3, 8, 21, 55]) step WHERE id > step AND (id - step) % 50 > 0`,
  `INSERT INTO syncs (project_id, type, started_by, created_at) SELECT 1, 'publish', 'Forge', at FROM article ORDER BY id`,
  `INSERT INTO sync_messages (sync_id, connection_name, stage, log_id, started_at, finished_at)
    SELECT id, 'Website', 'repo_publish', id, at, at + interval '2 seconds' FROM article ORDER BY id`,
];
