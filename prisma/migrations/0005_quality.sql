CREATE TABLE glossary_terms (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  term text NOT NULL,
  -- The term in lower case, as Forge folds it: lower() depends on the database's locale.
  term_key text NOT NULL,
  translations jsonb NOT NULL,
  do_not_translate boolean NOT NULL,
  note text NOT NULL,
  UNIQUE (project_id, term_key)
);

-- A project with no row has no judge. A null prompt stands for the default.
CREATE TABLE judge_settings (
  project_id integer PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  sample_percent integer NOT NULL CHECK (sample_percent BETWEEN 0 AND 100),
  prompt text
);
