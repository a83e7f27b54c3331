-- A stage's newest version is in use. A null body stands for the default, so that it follows Forge's updates.
CREATE TABLE project_prompt_templates (
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  stage text NOT NULL,
  version integer NOT NULL,
  body text,
  prompt_hash text NOT NULL,
  author_name text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  PRIMARY KEY (project_id, stage, version)
);

-- A project with no row uses the default list.
CREATE TABLE project_banned_phrases (
  project_id integer PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  phrases text[] NOT NULL
);
