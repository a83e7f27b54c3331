CREATE EXTENSION IF NOT EXISTS pg_trgm;

-- Crawler

CREATE TABLE crawler_settings (
  id integer PRIMARY KEY CHECK (id = 1),
  user_agent text NOT NULL,
  allowed_hosts text[] NOT NULL
);

CREATE TABLE crawl_hosts (
  host text PRIMARY KEY,
  next_request_at timestamptz NOT NULL
);

CREATE TYPE source_kind AS ENUM ('wordpress', 'html', 'feed', 'sitemap', 'collector');
CREATE TYPE credibility AS ENUM ('unrated', 'low', 'medium', 'high');

CREATE TABLE sources (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  name text NOT NULL,
  kind source_kind NOT NULL,
  url text,
  config jsonb NOT NULL,
  credibility credibility NOT NULL DEFAULT 'unrated',
  interval_minutes integer CHECK (interval_minutes > 0),
  is_own boolean NOT NULL DEFAULT false,
  token_sha256 text UNIQUE,
  validators jsonb,
  is_caught_up boolean NOT NULL DEFAULT false,
  notice text,
  created_at timestamptz NOT NULL DEFAULT now(),
  UNIQUE (project_id, url)
);

CREATE TABLE source_crawls (
  id serial PRIMARY KEY,
  source_id integer NOT NULL REFERENCES sources ON DELETE CASCADE,
  range jsonb NOT NULL,
  frontier jsonb NOT NULL,
  may_stop_early boolean NOT NULL,
  listed integer NOT NULL DEFAULT 0,
  fresh integer NOT NULL DEFAULT 0,
  started_at timestamptz NOT NULL DEFAULT now(),
  finished_at timestamptz
);
CREATE INDEX source_crawls_source ON source_crawls (source_id, id);

CREATE TYPE source_page_status AS ENUM ('found', 'fetched', 'stored', 'skipped', 'failed');

CREATE TABLE source_pages (
  id serial PRIMARY KEY,
  source_id integer NOT NULL REFERENCES sources ON DELETE CASCADE,
  url_key text NOT NULL,
  entry jsonb NOT NULL,
  version text,
  crawl_id integer NOT NULL,
  status source_page_status NOT NULL,
  fault text,
  fetched jsonb,
  landed_key text,
  validators jsonb,
  master_id integer REFERENCES article_masters ON DELETE SET NULL,
  updated_at timestamptz NOT NULL DEFAULT now(),
  UNIQUE (source_id, url_key)
);
CREATE INDEX source_pages_open ON source_pages (source_id, status) WHERE status <> 'stored';
CREATE INDEX source_pages_latest ON source_pages (source_id, updated_at);
CREATE INDEX source_pages_article ON source_pages (master_id) WHERE master_id IS NOT NULL;

-- Library

CREATE TYPE tone AS ENUM ('negative', 'neutral', 'positive');

CREATE TABLE library_documents (
  id serial PRIMARY KEY,
  project_id integer NOT NULL,
  source_id integer NOT NULL REFERENCES sources ON DELETE CASCADE,
  category_id integer REFERENCES categories ON DELETE SET NULL,
  url text NOT NULL,
  url_key text NOT NULL,
  title text NOT NULL,
  excerpt text NOT NULL,
  body text NOT NULL,
  body_sha256 text NOT NULL,
  author text,
  language text NOT NULL,
  labels text[] NOT NULL,
  tone tone,
  reading_minutes integer NOT NULL,
  tokens integer NOT NULL,
  published_at timestamptz(3),
  dated_at timestamptz(3) NOT NULL,
  stored_at timestamptz NOT NULL DEFAULT now(),
  search_title text NOT NULL,
  search_config text NOT NULL,
  search_words tsvector NOT NULL,
  UNIQUE (project_id, url_key),
  UNIQUE (project_id, body_sha256)
);
CREATE INDEX library_documents_newest ON library_documents (project_id, dated_at, id) INCLUDE (source_id, category_id);
CREATE INDEX library_documents_source ON library_documents (source_id, dated_at, id);
CREATE INDEX library_documents_category ON library_documents (category_id, dated_at, id);
CREATE INDEX library_documents_config ON library_documents (project_id, search_config);
CREATE INDEX library_documents_words ON library_documents USING gin (search_words) WITH (gin_pending_list_limit = 1024);
CREATE INDEX library_documents_title ON library_documents USING gin (search_title gin_trgm_ops)
  WITH (gin_pending_list_limit = 256);

DO $$ BEGIN
  ALTER TABLE library_documents ALTER body SET COMPRESSION lz4, ALTER search_words SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;

CREATE TABLE category_rules (
  category_id integer NOT NULL REFERENCES categories ON DELETE CASCADE,
  term text NOT NULL,
  weight integer NOT NULL,
  PRIMARY KEY (category_id, term)
);

CREATE TABLE library_classifications (
  project_id integer PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  rules_sha256 text NOT NULL
);

-- An asset keeps its own copy of the text: what was accepted stays as it was when its page changes or its source goes.
CREATE TYPE knowledge_kind AS ENUM ('document', 'upload', 'note');

CREATE TABLE knowledge_assets (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  category_id integer REFERENCES categories ON DELETE CASCADE,
  kind knowledge_kind NOT NULL,
  document_id integer REFERENCES library_documents ON DELETE SET NULL,
  title text NOT NULL,
  text text NOT NULL,
  url text,
  accepted_by text NOT NULL,
  accepted_at timestamptz NOT NULL DEFAULT now(),
  withdrawn_at timestamptz
);
CREATE INDEX knowledge_assets_topic ON knowledge_assets (project_id, category_id);
CREATE INDEX knowledge_assets_document ON knowledge_assets (document_id);
CREATE UNIQUE INDEX knowledge_assets_once ON knowledge_assets (document_id, coalesce(category_id, 0))
  WHERE withdrawn_at IS NULL;

-- Reader

CREATE TABLE reader_follows (
  id serial PRIMARY KEY,
  user_id text NOT NULL REFERENCES users ON DELETE CASCADE,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  source_id integer REFERENCES sources ON DELETE CASCADE,
  category_id integer REFERENCES categories ON DELETE CASCADE,
  CHECK ((source_id IS NULL) <> (category_id IS NULL)),
  UNIQUE (user_id, source_id),
  UNIQUE (user_id, category_id)
);

CREATE TABLE reader_marks (
  document_id integer NOT NULL REFERENCES library_documents ON DELETE CASCADE,
  user_id text NOT NULL REFERENCES users ON DELETE CASCADE,
  is_read boolean NOT NULL DEFAULT false,
  is_bookmarked boolean NOT NULL DEFAULT false,
  PRIMARY KEY (document_id, user_id)
);
CREATE INDEX reader_marks_bookmarks ON reader_marks (user_id, document_id) WHERE is_bookmarked;

CREATE TABLE document_comments (
  id serial PRIMARY KEY,
  document_id integer NOT NULL REFERENCES library_documents ON DELETE CASCADE,
  author_id text NOT NULL,
  author_name text NOT NULL,
  body text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX document_comments_document ON document_comments (document_id);
