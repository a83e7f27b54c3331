CREATE TABLE webhooks (
  id serial PRIMARY KEY,
  project_id integer NOT NULL REFERENCES projects ON DELETE CASCADE,
  name text NOT NULL,
  sealed_url text NOT NULL,
  host text NOT NULL,
  topics text[] NOT NULL,
  told jsonb NOT NULL,
  due_at timestamptz NOT NULL DEFAULT now(),
  lease_token uuid,
  failures integer NOT NULL DEFAULT 0,
  last_sent_at timestamptz,
  last_text text,
  last_fault text
);

CREATE TABLE machine_health_samples (
  host text NOT NULL,
  taken_at timestamptz NOT NULL,
  cpu_share float8 NOT NULL,
  memory_used float8 NOT NULL,
  memory_total float8 NOT NULL,
  disk_used float8 NOT NULL,
  disk_total float8 NOT NULL,
  worker_memory float8 NOT NULL,
  PRIMARY KEY (taken_at, host)
);
