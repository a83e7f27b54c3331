-- An object's ETag as last seen, by which a change in the bucket is noticed.
ALTER TABLE delivered_objects ADD etag text, ADD is_held boolean NOT NULL DEFAULT false;
CREATE INDEX delivered_objects_held ON delivered_objects (connection_id) WHERE is_held;

-- What Forge gave a post, so that what is changed in WordPress stays.
ALTER TABLE wordpress_posts ADD categories integer[] NOT NULL DEFAULT '{}', ADD slug text, ADD cover_id integer;

CREATE TABLE wordpress_categories (
  connection_id integer NOT NULL REFERENCES connections ON DELETE CASCADE,
  category_id integer NOT NULL,
  language text NOT NULL,
  term_id integer NOT NULL,
  name text NOT NULL,
  PRIMARY KEY (connection_id, category_id, language)
);

-- A job that has only waited is told of its dead ends again, for nothing. One that has failed must ask anew.
ALTER TABLE model_calls ADD attempt_failed boolean NOT NULL DEFAULT false;

CREATE FUNCTION close_model_attempt() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE model_calls SET attempt_failed = true
  WHERE job_id = new.id AND outcome IN ('invalid', 'too_long') AND NOT attempt_failed;
  RETURN NULL;
END $$;
CREATE TRIGGER attempt_fails AFTER UPDATE OF attempts ON generation_jobs FOR EACH ROW
  WHEN (new.attempts > old.attempts) EXECUTE FUNCTION close_model_attempt();

UPDATE model_calls SET attempt_failed = true
WHERE outcome IN ('invalid', 'too_long')
  AND job_id IN (SELECT id FROM generation_jobs WHERE status IN ('pending', 'running') AND attempts > 0);

CREATE OR REPLACE FUNCTION recall_model_calls(project integer, job bigint, hash text, models text[])
RETURNS json LANGUAGE plpgsql AS $$
BEGIN
  RETURN (
    SELECT json_agg(json_build_object(
      'id', id, 'outcome', outcome, 'model', model, 'result', result, 'problem', problem) ORDER BY id)
    FROM model_calls earlier
    WHERE project_id = project AND request_hash = hash AND model = ANY(models) AND (
      outcome IN ('ok', 'delivered')
      OR outcome = 'batched' AND (batch_id IS NOT NULL OR expires_at > clock_timestamp())
      OR outcome = 'filtered' AND job_id = job
      OR outcome IN ('invalid', 'too_long', 'failed') AND job_id = job AND is_batched
      OR outcome IN ('invalid', 'too_long') AND job_id = job AND (
        NOT attempt_failed AND EXISTS (SELECT FROM generation_jobs WHERE id = job) OR EXISTS (
          SELECT FROM model_calls later
          WHERE later.job_id = job AND later.id > earlier.id AND (later.outcome = 'ok' OR later.is_batched)))));
END $$;
