-- Projects

CREATE TABLE projects (
  id serial PRIMARY KEY,
  slug text NOT NULL UNIQUE,
  name text NOT NULL,
  topic text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE project_settings (
  project_id integer PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  brief text NOT NULL DEFAULT '',
  base_url text,
  content_folder text,
  uses_demo_model boolean NOT NULL DEFAULT false,
  approves_by_policy boolean NOT NULL DEFAULT false,
  auto_approves_l3 boolean NOT NULL DEFAULT false,
  daily_cap integer CHECK (daily_cap > 0),
  time_zone text NOT NULL DEFAULT 'UTC'
);

CREATE TYPE text_direction AS ENUM ('ltr', 'rtl');
CREATE TYPE formality AS ENUM ('formal', 'informal');
CREATE TYPE review_policy AS ENUM ('all', 'flagged');

CREATE TABLE project_languages (
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  code text NOT NULL,
  hreflang text NOT NULL,
  is_source boolean NOT NULL,
  publication_order integer NOT NULL,
  country text NOT NULL,
  currency text NOT NULL,
  city text NOT NULL,
  formality formality NOT NULL,
  direction text_direction NOT NULL,
  review_policy review_policy NOT NULL DEFAULT 'flagged',
  sample_percent integer NOT NULL DEFAULT 0 CHECK (sample_percent BETWEEN 0 AND 100),
  PRIMARY KEY (project_id, code),
  UNIQUE (project_id, hreflang)
);
CREATE UNIQUE INDEX project_languages_one_source ON project_languages (project_id) WHERE is_source;

-- Planning

CREATE TYPE pillar_quality AS ENUM ('hitl_pending', 'hitl_approved', 'hitl_rejected', 'auto_approved');

CREATE TABLE categories (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  parent_id integer REFERENCES categories ON DELETE CASCADE,
  level integer NOT NULL CHECK (level BETWEEN 1 AND 3),
  name text NOT NULL,
  description text NOT NULL DEFAULT '',
  pillar_quality pillar_quality NOT NULL DEFAULT 'hitl_pending',
  template text,
  is_demo boolean NOT NULL DEFAULT false,
  created_at timestamptz NOT NULL DEFAULT now(),
  CHECK ((level = 1) = (parent_id IS NULL))
);
CREATE UNIQUE INDEX categories_sibling_name ON categories (project_id, coalesce(parent_id, 0), lower(name));
CREATE INDEX categories_parent ON categories (parent_id);

CREATE TABLE category_translations (
  category_id integer NOT NULL REFERENCES categories ON DELETE CASCADE,
  language text NOT NULL,
  name text NOT NULL,
  description text NOT NULL,
  slug text NOT NULL,
  source_sha256 text NOT NULL,
  is_demo boolean NOT NULL DEFAULT false,
  PRIMARY KEY (category_id, language)
);

CREATE TYPE title_status AS ENUM ('proposed', 'approved', 'rejected', 'refused');

CREATE TABLE article_masters (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  category_id integer REFERENCES categories,
  import_key text,
  title_status title_status NOT NULL,
  intent_type text NOT NULL,
  target_word_count integer NOT NULL,
  priority integer NOT NULL DEFAULT 0,
  created_at timestamptz NOT NULL DEFAULT now(),
  UNIQUE (project_id, import_key)
);
CREATE INDEX article_masters_category ON article_masters (category_id);

CREATE TABLE article_metas (
  master_id integer PRIMARY KEY REFERENCES article_masters ON DELETE CASCADE,
  title text NOT NULL,
  subject text NOT NULL,
  refusal text,
  is_demo boolean NOT NULL DEFAULT false
);
CREATE INDEX article_metas_subject ON article_metas (subject);

-- Content

CREATE TYPE page_status AS ENUM ('writing', 'checking', 'in_review', 'conflict', 'approved', 'rejected', 'skipped');
CREATE TYPE author_kind AS ENUM ('person', 'model', 'forge');

CREATE TABLE pages (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  master_id integer NOT NULL REFERENCES article_masters ON DELETE CASCADE,
  language text NOT NULL,
  is_source boolean NOT NULL,
  status page_status NOT NULL,
  head_revision_id integer,
  approved_revision_id integer,
  file_path text,
  file_revision_id integer,
  link_targets jsonb NOT NULL DEFAULT '{}',
  updated_at timestamptz NOT NULL DEFAULT now(),
  UNIQUE (master_id, language)
);
CREATE INDEX pages_by_status ON pages (project_id, status);

CREATE TABLE generated_contents (
  id serial PRIMARY KEY,
  page_id integer NOT NULL REFERENCES pages ON DELETE CASCADE,
  parent_id integer,
  source_revision_id integer,
  document jsonb NOT NULL,
  title text NOT NULL,
  description text NOT NULL,
  content_sha256 text NOT NULL,
  author_kind author_kind NOT NULL,
  author_name text NOT NULL,
  prompt_hash text,
  job_id bigint,
  reason text NOT NULL,
  is_demo boolean NOT NULL,
  has_model_text boolean NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX generated_contents_page ON generated_contents (page_id, id);

-- lz4 compresses several times faster than the default, but not every build of PostgreSQL has it.
DO $$ BEGIN
  ALTER TABLE generated_contents ALTER document SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;

CREATE FUNCTION refuse_revision_update() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'A revision is immutable; write a new one.';
END $$;
CREATE TRIGGER revisions_are_immutable BEFORE UPDATE ON generated_contents
  FOR EACH ROW EXECUTE FUNCTION refuse_revision_update();

CREATE TYPE qa_verdict AS ENUM ('passed', 'qa_warn', 'failed', 'manual_review');

CREATE TABLE qa_results (
  id serial PRIMARY KEY,
  project_id integer NOT NULL,
  revision_id integer NOT NULL UNIQUE REFERENCES generated_contents ON DELETE CASCADE,
  language text NOT NULL,
  author_name text NOT NULL,
  score integer NOT NULL,
  verdict qa_verdict NOT NULL,
  findings jsonb NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX qa_results_project ON qa_results (project_id, created_at);

CREATE TABLE content_hashes (
  page_id integer PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
  project_id integer NOT NULL,
  sha256 text NOT NULL
);
CREATE INDEX content_hashes_lookup ON content_hashes (project_id, sha256);

-- Review

CREATE TYPE review_status AS ENUM ('pending', 'approved', 'auto_approved', 'rejected', 'superseded');
CREATE TYPE review_reason AS ENUM ('source', 'policy', 'flagged', 'sample', 'awaiting_sample', 'held', 'conflict', 'edited', 'stale');

CREATE TABLE review_items (
  id serial PRIMARY KEY,
  project_id integer NOT NULL,
  page_id integer NOT NULL REFERENCES pages ON DELETE CASCADE,
  revision_id integer NOT NULL REFERENCES generated_contents ON DELETE CASCADE,
  status review_status NOT NULL,
  reason review_reason NOT NULL,
  risk integer NOT NULL DEFAULT 0,
  batch text,
  assignee_id text,
  decided_by text,
  decided_at timestamptz,
  note text,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE UNIQUE INDEX review_items_one_pending ON review_items (page_id) WHERE status = 'pending';
CREATE INDEX review_items_queue ON review_items (project_id, risk DESC, id) WHERE status = 'pending';
CREATE INDEX review_items_revision ON review_items (revision_id);
CREATE INDEX review_items_page ON review_items (page_id);
CREATE INDEX review_items_batch ON review_items (batch) WHERE batch IS NOT NULL;

CREATE TABLE translation_memory (
  project_id integer NOT NULL,
  language text NOT NULL,
  source_sha256 text NOT NULL,
  revision_id integer NOT NULL,
  by_person boolean NOT NULL,
  PRIMARY KEY (project_id, language, source_sha256)
);

CREATE TABLE regeneration_requests (
  id serial PRIMARY KEY,
  page_id integer NOT NULL REFERENCES pages ON DELETE CASCADE,
  block_ids text[] NOT NULL,
  instruction text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE comments (
  id serial PRIMARY KEY,
  page_id integer NOT NULL REFERENCES pages ON DELETE CASCADE,
  block_id text,
  body text NOT NULL,
  author_name text NOT NULL,
  resolved_at timestamptz,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX comments_page ON comments (page_id);

-- Queue. Jobs and events have no foreign keys: each insert would lock its project's row.

CREATE TYPE job_status AS ENUM ('pending', 'running', 'done', 'partial', 'blocked', 'cancelled');

CREATE TABLE generation_jobs (
  id bigserial PRIMARY KEY,
  project_id integer NOT NULL,
  stage text NOT NULL,
  lane text NOT NULL,
  payload jsonb NOT NULL,
  master_id integer,
  language text,
  status job_status NOT NULL DEFAULT 'pending',
  priority integer NOT NULL DEFAULT 0,
  available_at timestamptz NOT NULL DEFAULT now(),
  attempts integer NOT NULL DEFAULT 0,
  dedupe_key text,
  order_key text,
  retry_of bigint,
  lease_token uuid,
  locked_by text,
  locked_at timestamptz,
  heartbeat_at timestamptz,
  error_code text,
  error_message text,
  created_at timestamptz NOT NULL DEFAULT now(),
  finished_at timestamptz,
  resolved_at timestamptz
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 10000);
CREATE INDEX generation_jobs_claim ON generation_jobs (lane, priority DESC, available_at, id) WHERE status = 'pending';
CREATE INDEX generation_jobs_active ON generation_jobs (project_id, status, stage) WHERE status IN ('pending', 'running');
CREATE UNIQUE INDEX generation_jobs_dedupe ON generation_jobs (dedupe_key)
  WHERE dedupe_key IS NOT NULL AND status = 'pending' AND locked_at IS NULL;
CREATE INDEX generation_jobs_order ON generation_jobs (order_key, id)
  WHERE order_key IS NOT NULL AND status IN ('pending', 'running');
CREATE UNIQUE INDEX generation_jobs_one_running ON generation_jobs (order_key)
  WHERE order_key IS NOT NULL AND status = 'running';
CREATE INDEX generation_jobs_leases ON generation_jobs (locked_by) WHERE status = 'running';
CREATE INDEX generation_jobs_blocked ON generation_jobs (project_id, dedupe_key)
  WHERE status = 'blocked' AND resolved_at IS NULL;
CREATE INDEX generation_jobs_cancelled ON generation_jobs (project_id, finished_at) WHERE status = 'cancelled';
CREATE INDEX generation_jobs_finished ON generation_jobs (project_id, finished_at) WHERE finished_at IS NOT NULL;

CREATE TABLE execution_events (
  id bigserial PRIMARY KEY,
  project_id integer,
  type text NOT NULL,
  actor text,
  data jsonb NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX execution_events_project ON execution_events (project_id, id);

CREATE TABLE queue_control (
  id integer PRIMARY KEY CHECK (id = 1),
  paused boolean NOT NULL
);
INSERT INTO queue_control VALUES (1, false);

CREATE TABLE workers (
  id text PRIMARY KEY,
  host text NOT NULL,
  pid integer NOT NULL,
  started_at timestamptz NOT NULL DEFAULT now(),
  heartbeat_at timestamptz NOT NULL DEFAULT now()
);
