-- What editors decide

CREATE TABLE site_settings (
  project_id integer PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  preview_key text NOT NULL UNIQUE DEFAULT replace(gen_random_uuid()::text, '-', ''),
  theme jsonb NOT NULL DEFAULT '{}',
  wave_starts jsonb NOT NULL DEFAULT '{}',
  releases_by_hand boolean NOT NULL DEFAULT false,
  index_now_key text,
  photo_keys jsonb NOT NULL DEFAULT '{}'
);

CREATE FUNCTION add_site_settings() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO site_settings (project_id) VALUES (NEW.id);
  RETURN NULL;
END $$;
CREATE TRIGGER projects_have_a_site AFTER INSERT ON projects FOR EACH ROW EXECUTE FUNCTION add_site_settings();

CREATE TABLE plain_pages (
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  name text NOT NULL,
  language text NOT NULL,
  slug text NOT NULL,
  title text NOT NULL,
  body text NOT NULL,
  PRIMARY KEY (project_id, name, language),
  UNIQUE (project_id, language, slug)
);

CREATE TABLE page_choices (
  page_id integer PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
  slug text NOT NULL
);

CREATE TABLE withdrawals (
  master_id integer NOT NULL REFERENCES article_masters ON DELETE CASCADE,
  language text NOT NULL,
  PRIMARY KEY (master_id, language)
);

CREATE TABLE category_choices (
  category_id integer NOT NULL REFERENCES categories ON DELETE CASCADE,
  language text NOT NULL,
  slug text NOT NULL,
  PRIMARY KEY (category_id, language)
);

CREATE TABLE publication_waves (
  master_id integer PRIMARY KEY REFERENCES article_masters ON DELETE CASCADE,
  wave integer NOT NULL CHECK (wave BETWEEN 1 AND 5),
  by_hand boolean NOT NULL
);

CREATE TABLE site_images (
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  name text NOT NULL,
  bytes bytea,
  hotlink text,
  width integer NOT NULL,
  height integer NOT NULL,
  origin text,
  credit jsonb,
  alts jsonb NOT NULL DEFAULT '{}',
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (project_id, name),
  CHECK ((bytes IS NULL) <> (hotlink IS NULL))
);
ALTER TABLE site_images ALTER bytes SET STORAGE EXTERNAL;

CREATE TABLE article_covers (
  master_id integer PRIMARY KEY REFERENCES article_masters ON DELETE CASCADE,
  project_id integer NOT NULL,
  image_name text NOT NULL,
  FOREIGN KEY (project_id, image_name) REFERENCES site_images ON DELETE CASCADE
);
CREATE INDEX article_covers_image ON article_covers (project_id, image_name);

CREATE TABLE internal_links (
  project_id integer NOT NULL,
  source_master_id integer NOT NULL REFERENCES article_masters ON DELETE CASCADE,
  target_master_id integer NOT NULL REFERENCES article_masters ON DELETE CASCADE,
  PRIMARY KEY (source_master_id, target_master_id)
);
CREATE INDEX internal_links_target ON internal_links (target_master_id);

-- What waits for a release. Marks are only ever added and deleted, so that an approval never waits for a release.

CREATE TYPE release_mark_kind AS ENUM ('page', 'site', 'release', 'rollback');

CREATE TABLE release_marks (
  id bigserial PRIMARY KEY,
  project_id integer NOT NULL,
  kind release_mark_kind NOT NULL,
  subject_id integer
);
CREATE INDEX release_marks_project ON release_marks (project_id);

CREATE TABLE waiting_pages (
  page_id integer PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
  project_id integer NOT NULL
);
CREATE INDEX waiting_pages_project ON waiting_pages (project_id);

CREATE TABLE held_pages (
  page_id integer PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
  project_id integer NOT NULL,
  revision_id integer NOT NULL,
  reason text NOT NULL
);

-- Releases. A row of the three tables after publication_runs belongs to every release from from_run up to, but not
-- including, to_run. They have no foreign keys, which would cost more than the rows.

CREATE TYPE run_status AS ENUM ('building', 'ready', 'published');

CREATE TABLE publication_runs (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  token uuid NOT NULL UNIQUE DEFAULT gen_random_uuid(),
  status run_status NOT NULL DEFAULT 'building',
  number integer NOT NULL,
  config jsonb,
  restores_run_id integer,
  new_addresses integer NOT NULL DEFAULT 0,
  changed_files integer NOT NULL DEFAULT 0,
  created_at timestamptz NOT NULL DEFAULT now(),
  published_at timestamptz,
  UNIQUE (project_id, number)
);
CREATE UNIQUE INDEX publication_runs_one_draft ON publication_runs (project_id) WHERE status <> 'published';
CREATE INDEX publication_runs_config ON publication_runs (project_id, id) WHERE config IS NOT NULL;
CREATE INDEX publication_runs_day ON publication_runs (project_id, created_at) WHERE new_addresses > 0;

CREATE TABLE publication_records (
  project_id integer NOT NULL,
  master_id integer NOT NULL,
  language text COLLATE "C" NOT NULL,
  from_run integer NOT NULL,
  to_run integer,
  page_id integer NOT NULL,
  revision_id integer NOT NULL,
  published_sha256 text NOT NULL,
  slug text COLLATE "C" NOT NULL,
  former_slugs text[] NOT NULL,
  title text NOT NULL,
  description text NOT NULL,
  category_id integer NOT NULL,
  position integer NOT NULL,
  category_position integer NOT NULL,
  link_targets jsonb NOT NULL,
  cover jsonb,
  is_demo boolean NOT NULL,
  has_model_text boolean NOT NULL,
  is_reviewed boolean NOT NULL,
  published_at timestamptz NOT NULL,
  modified_at timestamptz NOT NULL,
  PRIMARY KEY (master_id, language, from_run)
);
CREATE INDEX publication_records_slug ON publication_records (project_id, language, slug);
CREATE INDEX publication_records_home ON publication_records (project_id, language, position);
CREATE INDEX publication_records_category ON publication_records (category_id, language, category_position)
  WHERE category_id > 0;
CREATE INDEX publication_records_neighbours ON publication_records (project_id, category_id, master_id);
CREATE INDEX publication_records_moved ON publication_records (project_id) WHERE former_slugs <> '{}';
CREATE INDEX publication_records_from ON publication_records (from_run);
CREATE INDEX publication_records_to ON publication_records (to_run) WHERE to_run IS NOT NULL;

CREATE TABLE category_records (
  project_id integer NOT NULL,
  category_id integer NOT NULL,
  language text COLLATE "C" NOT NULL,
  from_run integer NOT NULL,
  to_run integer,
  parent_id integer NOT NULL,
  slug text COLLATE "C" NOT NULL,
  former_slugs text[] NOT NULL,
  name text NOT NULL,
  description text NOT NULL,
  is_demo boolean NOT NULL,
  PRIMARY KEY (category_id, language, from_run)
);
CREATE INDEX category_records_slug ON category_records (project_id, language, slug);
CREATE INDEX category_records_parent ON category_records (parent_id);
CREATE INDEX category_records_from ON category_records (from_run);
CREATE INDEX category_records_to ON category_records (to_run) WHERE to_run IS NOT NULL;

CREATE TABLE site_files (
  project_id integer NOT NULL,
  path text COLLATE "C" NOT NULL,
  from_run integer NOT NULL,
  to_run integer,
  sha256 text NOT NULL,
  part text COLLATE "C" NOT NULL,
  role text NOT NULL,
  uses text[] COLLATE "C" NOT NULL,
  PRIMARY KEY (project_id, path, from_run)
);
CREATE INDEX site_files_part ON site_files (project_id, part) WHERE to_run IS NULL;
CREATE INDEX site_files_role ON site_files (project_id, role) WHERE role IN ('list', 'sitemap');
CREATE INDEX site_files_uses ON site_files USING gin (uses) WHERE uses <> '{}' AND to_run IS NULL;
CREATE INDEX site_files_from ON site_files (from_run);
CREATE INDEX site_files_to ON site_files (to_run) WHERE to_run IS NOT NULL;

-- The search index follows the live release and is no part of it.

CREATE TABLE search_indexes (
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  language text NOT NULL,
  run_id integer NOT NULL,
  built_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (project_id, language)
);

CREATE TABLE search_files (
  project_id integer NOT NULL,
  path text COLLATE "C" NOT NULL,
  language text NOT NULL,
  sha256 text NOT NULL,
  bytes bytea NOT NULL,
  PRIMARY KEY (project_id, path)
);
ALTER TABLE search_files ALTER bytes SET STORAGE EXTERNAL;
