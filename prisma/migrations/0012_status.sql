-- Roll-ups: sums that a worker keeps of the tables that only grow. A screen reads them, plus the few rows past their mark.
-- They start empty, so the same work fills them from an older database's rows.

CREATE TABLE rollup_marks (
  source text PRIMARY KEY,
  rolled_id bigint NOT NULL DEFAULT 0,
  open_ids bigint[] NOT NULL DEFAULT '{}',
  seen_id bigint NOT NULL DEFAULT 0,
  seen_at timestamptz NOT NULL DEFAULT now(),
  pruned_id bigint NOT NULL DEFAULT 0
);
INSERT INTO rollup_marks (source) VALUES ('execution_events'), ('model_calls'), ('qa_results');

CREATE TABLE job_rollup_marks (
  project_id integer PRIMARY KEY,
  rolled_until timestamptz NOT NULL
);

CREATE TABLE stage_rollups (
  project_id integer NOT NULL,
  step_seconds integer NOT NULL,
  starts_at timestamptz NOT NULL,
  stage text NOT NULL,
  fact text NOT NULL,
  code text NOT NULL,
  band integer NOT NULL,
  count float8 NOT NULL,
  retries float8 NOT NULL,
  seconds float8 NOT NULL,
  PRIMARY KEY (project_id, step_seconds, starts_at, stage, fact, code, band)
);

CREATE TABLE spend_rollups (
  project_id integer NOT NULL,
  dimension text NOT NULL,
  day date NOT NULL,
  key text NOT NULL,
  is_discarded boolean NOT NULL,
  calls float8 NOT NULL,
  input_tokens float8 NOT NULL,
  cached_tokens float8 NOT NULL,
  output_tokens float8 NOT NULL,
  cost float8 NOT NULL,
  unpriced_tokens float8 NOT NULL,
  PRIMARY KEY (project_id, dimension, day, key, is_discarded)
);

CREATE TABLE qa_rollups (
  project_id integer NOT NULL,
  day date NOT NULL,
  language text NOT NULL,
  model text NOT NULL,
  fact text NOT NULL,
  check_name text NOT NULL,
  grade text NOT NULL,
  pattern text NOT NULL,
  example text NOT NULL,
  count integer NOT NULL,
  PRIMARY KEY (project_id, fact, day, language, model, check_name, grade, pattern)
);

CREATE TABLE activity_lines (
  project_id integer NOT NULL,
  starts_at timestamptz NOT NULL,
  actor text NOT NULL,
  type text NOT NULL,
  events integer NOT NULL,
  count float8 NOT NULL,
  first_id bigint NOT NULL,
  last_id bigint NOT NULL,
  last_at timestamptz NOT NULL,
  data jsonb NOT NULL,
  PRIMARY KEY (project_id, actor, starts_at, type)
);
CREATE INDEX activity_lines_newest ON activity_lines (project_id, last_id);

-- With the language in it, the overview counts pages without reading them.
DROP INDEX pages_by_status;
CREATE INDEX pages_by_status ON pages (project_id, status, language);

-- Prisma's client sends a status as text with a cast. The built-in cast is not immutable, so the planner could not match
-- it to a partial index, and a search for a project's few blocked jobs read every finished one.
CREATE FUNCTION as_job_status(text) RETURNS job_status LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE AS $$
BEGIN
  RETURN $1::varchar::job_status;
END $$;
CREATE CAST (text AS job_status) WITH FUNCTION as_job_status;
