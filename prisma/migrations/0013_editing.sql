-- The tree

ALTER TABLE categories
  ADD merged_into_id integer REFERENCES categories ON DELETE SET NULL,
  ADD is_example boolean NOT NULL DEFAULT false;
CREATE INDEX categories_merged ON categories (merged_into_id) WHERE merged_into_id IS NOT NULL;

ALTER TABLE article_metas ADD is_example boolean NOT NULL DEFAULT false;

CREATE INDEX article_masters_proposed ON article_masters (project_id, category_id) WHERE title_status = 'proposed';

-- Where a category's pages have gone. Once it has none left in a language, its addresses lead there.
CREATE TABLE category_successors (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  category_id integer NOT NULL REFERENCES categories ON DELETE CASCADE,
  successor_id integer NOT NULL REFERENCES categories ON DELETE CASCADE
);
CREATE INDEX category_successors_project ON category_successors (project_id);

-- The review queue's filter by finding

CREATE INDEX qa_results_checks ON qa_results USING gin (jsonb_path_query_array(findings, '$[*].check')) WHERE score < 100;

-- Search

-- A text's words, without case or accents. In Chinese, Japanese and Thai, which have no spaces, each character counts
-- as a word.
CREATE FUNCTION search_words(text) RETURNS tsvector LANGUAGE sql IMMUTABLE PARALLEL SAFE RETURN
  array_to_tsvector(array_remove(string_to_array(regexp_replace(
    CASE WHEN octet_length($1) = length($1) THEN lower(left($1, 4000)) ELSE
      regexp_replace(replace(translate(
        lower(regexp_replace(normalize(left($1, 4000), NFKD), '[\u0300-\u036f]', '', 'g')),
        'łøđħıς', 'lodhiσ'), 'ß', 'ss'),
      '[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]', ' \& ', 'g')
    END,
    '[^a-z0-9\u00c0-\u060b\u0620-\u1fff\u3040-\uffff]+', ' ', 'g'), ' '), '')::varchar(80)[]::text[]);

-- Each page's newest title. A narrow table of its own keeps old revisions out of the index, and a search off the texts.
CREATE TABLE page_titles (
  page_id integer PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
  project_id integer NOT NULL,
  master_id integer NOT NULL,
  language text NOT NULL,
  title text NOT NULL
);

INSERT INTO page_titles
SELECT page.id, project_id, master_id, language, title
FROM pages page JOIN generated_contents head ON head.id = page.head_revision_id;

CREATE FUNCTION keep_page_titles() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO page_titles AS known
  SELECT page.*, title FROM (SELECT DISTINCT ON (page_id) page_id, title FROM added ORDER BY page_id, id DESC) newest,
    LATERAL (SELECT id, project_id, master_id, language FROM pages WHERE id = newest.page_id OFFSET 0) page
  ON CONFLICT (page_id) DO UPDATE SET title = excluded.title WHERE known.title <> excluded.title;
  RETURN NULL;
END $$;
CREATE TRIGGER revisions_name_their_page AFTER INSERT ON generated_contents
  REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION keep_page_titles();

-- Every search reads an index's whole pending list, so the lists are kept short.
CREATE INDEX page_titles_words ON page_titles USING gin (search_words(title)) WITH (gin_pending_list_limit = 512);
CREATE INDEX article_metas_words ON article_metas USING gin (search_words(title)) WITH (gin_pending_list_limit = 256);
CREATE INDEX categories_words ON categories USING gin (search_words(name)) WITH (gin_pending_list_limit = 64);
CREATE INDEX category_translations_words ON category_translations USING gin (search_words(name))
  WITH (gin_pending_list_limit = 256);
CREATE INDEX glossary_terms_words ON glossary_terms
  USING gin (search_words(term || jsonb_path_query_array(translations, '$.*')::text)) WITH (gin_pending_list_limit = 256);
