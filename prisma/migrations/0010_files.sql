CREATE TABLE keywords (
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  -- In lower case.
  keyword text NOT NULL,
  volume integer,
  difficulty float8,
  impressions integer,
  intent_type text NOT NULL,
  subject text NOT NULL,
  PRIMARY KEY (project_id, keyword)
);

CREATE TABLE deepl_accounts (
  project_id integer PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  sealed_key text NOT NULL,
  base_url text NOT NULL,
  languages text[] NOT NULL,
  glossary_id text,
  -- The hash of each dictionary that DeepL holds, by its target language.
  dictionaries jsonb NOT NULL DEFAULT '{}'
);

CREATE TABLE site_analyses (
  project_id integer PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  url text NOT NULL,
  proposal jsonb
);

-- Rows of a v5 database, kept for look-up. Nothing reads them.
CREATE TABLE v5_archive (
  id bigserial PRIMARY KEY,
  project_id integer REFERENCES projects ON DELETE CASCADE,
  table_name text NOT NULL,
  data jsonb NOT NULL
);
