-- A market that a person left out stays so when its article is retired and comes back.
ALTER TABLE pages ADD is_left_out boolean NOT NULL DEFAULT false;

UPDATE pages SET is_left_out = true FROM article_masters article
WHERE article.id = master_id AND title_status = 'approved' AND status = 'skipped' AND NOT is_source
  -- Such a page was taken down by a draft mark in its file.
  AND NOT (file_path IS NULL AND file_revision_id IS NOT NULL);
