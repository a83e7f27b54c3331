CREATE TYPE connection_kind AS ENUM ('git', 'bucket', 'wordpress');

CREATE TABLE connections (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  kind connection_kind NOT NULL,
  name text NOT NULL,
  key text NOT NULL UNIQUE DEFAULT replace(gen_random_uuid()::text, '-', ''),
  settings jsonb NOT NULL,
  sealed_secret text,
  sealed_webhook_secret text,
  is_paused boolean NOT NULL DEFAULT false,
  analysis jsonb,
  layout jsonb,
  read_commit text,
  read_scope text,
  polled_commit text,
  delivered text NOT NULL DEFAULT '',
  notice text,
  created_at timestamptz NOT NULL DEFAULT now(),
  UNIQUE (project_id, name)
);
CREATE UNIQUE INDEX connections_one_repository ON connections (project_id) WHERE kind = 'git';

-- History

CREATE TABLE syncs (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  type text NOT NULL,
  started_by text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX syncs_project ON syncs (project_id, id);

CREATE TABLE sync_messages (
  id serial PRIMARY KEY,
  sync_id integer NOT NULL REFERENCES syncs ON DELETE CASCADE,
  connection_id integer REFERENCES connections ON DELETE SET NULL,
  connection_name text NOT NULL,
  stage text NOT NULL,
  log_id integer,
  failure text,
  needs_person boolean NOT NULL DEFAULT false,
  started_at timestamptz,
  finished_at timestamptz
);
CREATE INDEX sync_messages_sync ON sync_messages (sync_id);
CREATE INDEX sync_messages_connection ON sync_messages (connection_id, finished_at);

CREATE INDEX execution_events_sync ON execution_events (((data->>'logId')::integer), id) WHERE type LIKE 'sync.%';

-- What each target holds

CREATE TABLE string_files (
  master_id integer PRIMARY KEY REFERENCES article_masters ON DELETE CASCADE,
  project_id integer NOT NULL,
  name text NOT NULL
);
CREATE INDEX string_files_project ON string_files (project_id);

CREATE TABLE offered_revisions (
  page_id integer NOT NULL REFERENCES pages ON DELETE CASCADE,
  revision_id integer NOT NULL,
  PRIMARY KEY (page_id, revision_id)
);

CREATE TABLE delivered_objects (
  connection_id integer NOT NULL REFERENCES connections ON DELETE CASCADE,
  path text COLLATE "C" NOT NULL,
  version text,
  PRIMARY KEY (connection_id, path)
);

CREATE TABLE wordpress_posts (
  connection_id integer NOT NULL REFERENCES connections ON DELETE CASCADE,
  page_id integer NOT NULL,
  post_id integer NOT NULL,
  link text,
  version text,
  uses integer[] NOT NULL DEFAULT '{}',
  text_hash text,
  is_held boolean NOT NULL DEFAULT false,
  PRIMARY KEY (connection_id, page_id)
);

CREATE TABLE wordpress_media (
  connection_id integer NOT NULL REFERENCES connections ON DELETE CASCADE,
  name text NOT NULL,
  media_id integer NOT NULL,
  address text NOT NULL,
  PRIMARY KEY (connection_id, name)
);
