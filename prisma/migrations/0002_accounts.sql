-- The first four tables are the ones that better-auth works on.

CREATE TABLE users (
  id text PRIMARY KEY,
  name text NOT NULL,
  email text NOT NULL UNIQUE,
  email_verified boolean NOT NULL DEFAULT false,
  image text,
  is_administrator boolean NOT NULL DEFAULT false,
  is_locked boolean NOT NULL DEFAULT false,
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE sessions (
  id text PRIMARY KEY,
  user_id text NOT NULL REFERENCES users ON DELETE CASCADE,
  token text NOT NULL UNIQUE,
  expires_at timestamptz NOT NULL,
  ip_address text,
  user_agent text,
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX sessions_user ON sessions (user_id);

CREATE TABLE accounts (
  id text PRIMARY KEY,
  user_id text NOT NULL REFERENCES users ON DELETE CASCADE,
  provider_id text NOT NULL,
  account_id text NOT NULL,
  password text,
  access_token text,
  refresh_token text,
  id_token text,
  access_token_expires_at timestamptz,
  refresh_token_expires_at timestamptz,
  scope text,
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX accounts_user ON accounts (user_id);

CREATE TABLE verifications (
  id text PRIMARY KEY,
  identifier text NOT NULL,
  value text NOT NULL,
  expires_at timestamptz NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  updated_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE setup_link (
  id integer PRIMARY KEY CHECK (id = 1),
  token_sha256 text NOT NULL
);

-- People

CREATE TYPE project_role AS ENUM ('editor', 'reviewer', 'viewer');

CREATE TABLE memberships (
  user_id text NOT NULL REFERENCES users ON DELETE CASCADE,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  role project_role NOT NULL,
  languages text[] NOT NULL,
  PRIMARY KEY (user_id, project_id)
);

CREATE TABLE invitations (
  id serial PRIMARY KEY,
  email text NOT NULL,
  project_id integer REFERENCES projects ON DELETE CASCADE,
  role project_role,
  languages text[] NOT NULL,
  token_sha256 text NOT NULL,
  invited_by text NOT NULL,
  expires_at timestamptz NOT NULL,
  CHECK ((project_id IS NULL) = (role IS NULL))
);

CREATE TABLE password_resets (
  user_id text PRIMARY KEY REFERENCES users ON DELETE CASCADE,
  token_sha256 text NOT NULL UNIQUE,
  issued_by text,
  expires_at timestamptz NOT NULL
);

CREATE TABLE api_tokens (
  id serial PRIMARY KEY,
  user_id text NOT NULL REFERENCES users ON DELETE CASCADE,
  project_id integer REFERENCES projects ON DELETE CASCADE,
  name text NOT NULL,
  scopes text[] NOT NULL,
  token_sha256 text NOT NULL UNIQUE,
  expires_at timestamptz NOT NULL,
  used_at timestamptz
);

CREATE TYPE sign_in_outcome AS ENUM ('signed_in', 'wrong_password', 'locked');

CREATE TABLE sign_ins (
  id serial PRIMARY KEY,
  user_id text NOT NULL REFERENCES users ON DELETE CASCADE,
  outcome sign_in_outcome NOT NULL,
  user_agent text,
  created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX sign_ins_user ON sign_ins (user_id, id);

CREATE TABLE attempt_counts (
  key text PRIMARY KEY,
  attempts integer NOT NULL,
  expires_at timestamptz NOT NULL
);

-- An archived project's jobs wait in lanes that no worker serves, so claims never have to step over them.

CREATE TABLE archived_projects (
  project_id integer PRIMARY KEY REFERENCES projects ON DELETE CASCADE
);

CREATE FUNCTION park_archived_job() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW.stage <> 'cdn_cleanup' AND NEW.lane NOT LIKE 'archived:%'
    AND EXISTS (SELECT FROM archived_projects WHERE project_id = NEW.project_id) THEN
    NEW.lane := 'archived:' || NEW.lane;
  END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER archived_projects_rest BEFORE INSERT ON generation_jobs
  FOR EACH ROW EXECUTE FUNCTION park_archived_job();
