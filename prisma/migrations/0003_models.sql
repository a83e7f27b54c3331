-- Providers and what each project uses

CREATE TABLE providers (
  id serial PRIMARY KEY,
  name text NOT NULL UNIQUE,
  kind text NOT NULL,
  base_url text,
  sealed_proxy text,
  model text NOT NULL,
  is_default boolean NOT NULL DEFAULT false,
  max_concurrency integer CHECK (max_concurrency > 0),
  requests_per_minute integer CHECK (requests_per_minute > 0),
  tokens_per_minute integer CHECK (tokens_per_minute > 0)
);

CREATE TABLE api_keys (
  id serial PRIMARY KEY,
  provider_id integer NOT NULL REFERENCES providers ON DELETE CASCADE,
  sealed text NOT NULL,
  stop_reason text,
  created_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE model_prices (
  model text PRIMARY KEY,
  input float8 NOT NULL CHECK (input >= 0),
  cached_input float8 CHECK (cached_input >= 0),
  output float8 NOT NULL CHECK (output >= 0)
);

CREATE TABLE project_models (
  project_id integer PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  choices jsonb,
  economy boolean NOT NULL DEFAULT false,
  daily_dollars float8,
  monthly_dollars float8,
  daily_tokens float8,
  monthly_tokens float8
);

-- Workers keep all of the above in memory. Each call names the version it was planned with, and is turned back if stale.
CREATE TABLE model_setup (
  id integer PRIMARY KEY CHECK (id = 1),
  version integer NOT NULL
);
INSERT INTO model_setup VALUES (1, 1);

CREATE FUNCTION advance_model_setup() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE model_setup SET version = version + 1;
  RETURN NULL;
END $$;
CREATE TRIGGER setup_changes BEFORE INSERT OR UPDATE OR DELETE ON providers EXECUTE FUNCTION advance_model_setup();
CREATE TRIGGER setup_changes BEFORE INSERT OR UPDATE OR DELETE ON api_keys EXECUTE FUNCTION advance_model_setup();
CREATE TRIGGER setup_changes BEFORE INSERT OR UPDATE OR DELETE ON model_prices EXECUTE FUNCTION advance_model_setup();
CREATE TRIGGER setup_changes BEFORE INSERT OR UPDATE OR DELETE ON project_models EXECUTE FUNCTION advance_model_setup();
-- Deferred, because these change inside long transactions, which must not hold the version's lock meanwhile.
CREATE CONSTRAINT TRIGGER setup_changes AFTER UPDATE ON project_settings INITIALLY DEFERRED FOR EACH ROW
  WHEN ((old.uses_demo_model, old.time_zone) <> (new.uses_demo_model, new.time_zone))
  EXECUTE FUNCTION advance_model_setup();

CREATE TYPE circuit_state AS ENUM ('closed', 'open', 'half_open');

CREATE TABLE provider_health (
  provider text PRIMARY KEY,
  circuit_state circuit_state NOT NULL DEFAULT 'closed',
  failures integer NOT NULL DEFAULT 0,
  down_since timestamptz,
  probe_at timestamptz,
  last_fault text,
  throttled_until timestamptz,
  lowered_concurrency float8,
  rate_free_at timestamptz,
  stop_reason text
);

-- The call ledger. It has no foreign keys: each insert would lock its project's row.

CREATE TYPE call_outcome AS ENUM (
  'reserved', 'batched', 'delivered', 'ok', 'invalid', 'too_long', 'filtered', 'failed', 'lost');

CREATE TABLE model_calls (
  id serial PRIMARY KEY,
  project_id integer,
  job_id bigint,
  master_id integer,
  language text,
  stage text NOT NULL,
  provider text NOT NULL,
  model text NOT NULL,
  request_hash text NOT NULL,
  outcome call_outcome NOT NULL,
  input_tokens integer NOT NULL,
  cached_tokens integer NOT NULL DEFAULT 0,
  output_tokens integer NOT NULL,
  cost float8,
  result text,
  problem text,
  is_batched boolean NOT NULL DEFAULT false,
  batch_id integer,
  day date NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  expires_at timestamptz
);
CREATE INDEX model_calls_request ON model_calls (project_id, request_hash);
CREATE INDEX model_calls_open ON model_calls (provider) WHERE outcome IN ('reserved', 'batched');
CREATE INDEX model_calls_job ON model_calls (job_id);
CREATE INDEX model_calls_page ON model_calls (master_id, language);

DO $$ BEGIN
  ALTER TABLE model_calls ALTER result SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN NULL;
END $$;

CREATE TABLE daily_spend (
  project_id integer NOT NULL,
  day date NOT NULL,
  dollars float8 NOT NULL,
  unpriced_tokens float8 NOT NULL,
  PRIMARY KEY (project_id, day)
);

CREATE TABLE model_batches (
  id serial PRIMARY KEY,
  project_id integer NOT NULL,
  provider text NOT NULL,
  key_id integer,
  model text NOT NULL,
  remote_id text NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now(),
  poll_at timestamptz NOT NULL DEFAULT now()
);

-- Admission and settlement are functions so that a group of calls takes one round trip, and so that the lock which
-- makes the limits hold across workers is never held while a worker thinks. They keep their plans, so they are
-- barred from the table scans that suit a ledger while it is still empty.

CREATE FUNCTION lock_model_ledger() RETURNS void LANGUAGE sql AS $$
  SELECT pg_advisory_xact_lock(hashtext('forge.model_ledger'))
$$;

CREATE FUNCTION add_spend(project integer, on_day date, cost float8, tokens float8) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO daily_spend AS spend VALUES (project, on_day, coalesce(cost, 0), CASE WHEN cost IS NULL THEN tokens ELSE 0 END)
  ON CONFLICT (project_id, day) DO UPDATE
  SET dollars = spend.dollars + excluded.dollars, unpriced_tokens = spend.unpriced_tokens + excluded.unpriced_tokens;
END $$;

-- What a call's end says about its provider. Throttling halves the concurrency, and every four answers add one back.
-- Eight outages in a row open the circuit, for as long as the provider has been down, up to `longest_rest` seconds.
CREATE FUNCTION note_provider_health(target text, sign text, wait float8, fault text, longest_rest float8)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  moment timestamptz := clock_timestamp();
BEGIN
  IF sign = 'answered' THEN
    UPDATE provider_health
    SET circuit_state = 'closed', failures = 0, down_since = NULL, probe_at = NULL, last_fault = NULL,
      lowered_concurrency = CASE
        WHEN throttled_until > moment THEN lowered_concurrency
        WHEN lowered_concurrency < 256 THEN lowered_concurrency + 0.25 END
    WHERE provider = target AND (failures > 0 OR lowered_concurrency IS NOT NULL);
  ELSIF sign = 'throttled' THEN
    UPDATE provider_health
    SET throttled_until = greatest(throttled_until, moment + make_interval(secs => wait)),
      lowered_concurrency = CASE WHEN throttled_until > moment THEN lowered_concurrency ELSE greatest(1, least(
        lowered_concurrency,
        (SELECT count(*) + 1 FROM model_calls WHERE provider = target AND outcome = 'reserved' AND expires_at > moment)
      ) / 2) END
    WHERE provider = target;
  ELSIF sign = 'down' THEN
    UPDATE provider_health
    SET failures = failures + 1, down_since = coalesce(down_since, moment), last_fault = fault,
      circuit_state = CASE WHEN failures + 1 >= 8 THEN 'open' ELSE circuit_state END,
      probe_at = moment + make_interval(
        secs => greatest(1, least(longest_rest, extract(epoch FROM moment - coalesce(down_since, moment)))))
    WHERE provider = target;
  END IF;
END $$;

-- Replaces reservations with what was really used. A settlement without tokens leaves the amounts as they are.
CREATE FUNCTION settle_model_calls(settlements json, longest_rest float8) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
  ended record;
  held record;
BEGIN
  PERFORM lock_model_ledger();
  FOR ended IN SELECT * FROM json_to_recordset(settlements) AS settlement(
    id integer, outcome text, "inputTokens" integer, "cachedTokens" integer, "outputTokens" integer, cost float8,
    result text, problem text, health text, "waitSeconds" float8)
  LOOP
    SELECT project_id, provider, day, cost, input_tokens + output_tokens AS tokens INTO held
    FROM model_calls WHERE id = ended.id;
    CONTINUE WHEN NOT FOUND;
    IF ended.outcome = 'unsent' THEN
      DELETE FROM model_calls WHERE id = ended.id;
      PERFORM add_spend(held.project_id, held.day, -held.cost, -held.tokens);
      CONTINUE;
    END IF;
    UPDATE model_calls
    SET outcome = ended.outcome::call_outcome, result = ended.result, problem = ended.problem, expires_at = NULL,
      input_tokens = coalesce(ended."inputTokens", input_tokens),
      cached_tokens = coalesce(ended."cachedTokens", cached_tokens),
      output_tokens = coalesce(ended."outputTokens", output_tokens),
      cost = CASE WHEN cost IS NOT NULL THEN coalesce(ended.cost, cost) END
    WHERE id = ended.id;
    IF ended."inputTokens" IS NOT NULL THEN
      PERFORM add_spend(held.project_id, held.day, coalesce(ended.cost, held.cost) - held.cost,
        ended."inputTokens" + ended."outputTokens" - held.tokens);
    END IF;
    PERFORM note_provider_health(held.provider, ended.health, ended."waitSeconds", ended.problem, longest_rest);
  END LOOP;
END $$;

-- What the ledger knows of a request: results that can be reused, and dead ends that this job has got past or waited for.
CREATE FUNCTION recall_model_calls(project integer, job bigint, hash text, models text[])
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
        EXISTS (SELECT FROM generation_jobs WHERE id = job AND attempts = 0) OR EXISTS (
          SELECT FROM model_calls later
          WHERE later.job_id = job AND later.id > earlier.id AND (later.outcome = 'ok' OR later.is_batched)))));
END $$;

-- Gives each application one verdict, in order. `Admission` in worker/models/ledger.ts describes them.
CREATE FUNCTION admit_model_calls(applications json, lease float8) RETURNS SETOF json
LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
  wanted record;
  health provider_health;
  moment timestamptz;
  today date;
  earlier json;
  allowed integer;
  charge float8;
  excess record;
  call_id integer;
BEGIN
  PERFORM lock_model_ledger();
  FOR wanted IN SELECT * FROM json_to_recordset(applications) AS application(
    version integer, "projectId" integer, "jobId" bigint, "masterId" integer, language text, stage text, hash text,
    "recallFrom" text[], provider text, model text, "isBatched" boolean, "inputTokens" integer, "outputTokens" integer,
    cost float8, "timeZone" text, "dailyLimit" float8, "monthlyLimit" float8, "maxConcurrency" integer, "rateSeconds" float8)
  LOOP
    moment := clock_timestamp();
    IF wanted.version <> (SELECT version FROM model_setup) THEN
      RETURN NEXT json_build_object('verdict', 'stale');
      CONTINUE;
    END IF;

    IF wanted."recallFrom" IS NOT NULL THEN
      earlier := recall_model_calls(wanted."projectId", wanted."jobId", wanted.hash, wanted."recallFrom");
      IF earlier IS NOT NULL THEN
        RETURN NEXT json_build_object('verdict', 'known', 'calls', earlier);
        CONTINUE;
      END IF;
    END IF;

    SELECT * INTO health FROM provider_health WHERE provider = wanted.provider;
    IF NOT FOUND THEN
      INSERT INTO provider_health (provider) VALUES (wanted.provider) ON CONFLICT DO NOTHING;
    END IF;
    IF health.stop_reason IS NOT NULL THEN
      RETURN NEXT json_build_object('verdict', 'stopped', 'reason', health.stop_reason);
      CONTINUE;
    END IF;

    IF NOT wanted."isBatched" THEN
      IF health.circuit_state = 'open' AND health.probe_at > moment THEN
        RETURN NEXT json_build_object('verdict', 'down', 'seconds', extract(epoch FROM health.probe_at - moment),
          'downFor', extract(epoch FROM moment - health.down_since), 'reason', health.last_fault);
        CONTINUE;
      END IF;
      IF health.throttled_until > moment THEN
        RETURN NEXT json_build_object('verdict', 'throttled', 'seconds', extract(epoch FROM health.throttled_until - moment));
        CONTINUE;
      END IF;
      IF wanted."rateSeconds" > 0 AND health.rate_free_at > moment + interval '1 second' THEN
        RETURN NEXT json_build_object('verdict', 'paced', 'seconds', extract(epoch FROM health.rate_free_at - moment) - 1);
        CONTINUE;
      END IF;
      allowed := least(wanted."maxConcurrency", floor(health.lowered_concurrency),
        CASE WHEN health.circuit_state <> 'closed' THEN 1 END);
      IF allowed IS NOT NULL AND allowed <= (
        SELECT count(*) FROM model_calls WHERE provider = wanted.provider AND outcome = 'reserved' AND expires_at > moment)
      THEN
        RETURN NEXT json_build_object('verdict', 'full');
        CONTINUE;
      END IF;
    END IF;

    today := (moment AT TIME ZONE wanted."timeZone")::date;
    charge := coalesce(wanted.cost, wanted."inputTokens" + wanted."outputTokens");
    SELECT coalesce(sum(amount) FILTER (WHERE day >= today), 0) + charge - wanted."dailyLimit" AS daily,
      coalesce(sum(amount), 0) + charge - wanted."monthlyLimit" AS monthly INTO excess
    FROM daily_spend, LATERAL (SELECT CASE WHEN wanted.cost IS NULL THEN unpriced_tokens ELSE dollars END AS amount) unit
    WHERE project_id = wanted."projectId" AND day >= date_trunc('month', today)::date;
    IF charge > 0 AND greatest(excess.daily, excess.monthly) > 0 THEN
      -- Calls that are still out may give back enough of what they reserved.
      RETURN NEXT (
        SELECT json_build_object('period', CASE WHEN excess.monthly > 0 THEN 'monthly' ELSE 'daily' END, 'verdict', CASE
          WHEN greatest(excess.daily, excess.monthly) > coalesce(sum(coalesce(cost, input_tokens + output_tokens)), 0) THEN 'spent'
          WHEN bool_or(outcome = 'batched') THEN 'promised'
          ELSE 'full' END)
        FROM model_calls
        WHERE outcome IN ('reserved', 'batched') AND project_id = wanted."projectId"
          AND (cost IS NULL) = (wanted.cost IS NULL) AND (expires_at > moment OR batch_id IS NOT NULL));
      CONTINUE;
    END IF;

    INSERT INTO model_calls (project_id, job_id, master_id, language, stage, provider, model, request_hash, outcome,
      is_batched, input_tokens, output_tokens, cost, day, expires_at)
    VALUES (wanted."projectId", wanted."jobId", wanted."masterId", wanted.language, wanted.stage, wanted.provider,
      wanted.model, wanted.hash, CASE WHEN wanted."isBatched" THEN 'batched' ELSE 'reserved' END::call_outcome,
      wanted."isBatched", wanted."inputTokens", wanted."outputTokens", wanted.cost, today, moment + make_interval(secs => lease))
    RETURNING id INTO call_id;
    PERFORM add_spend(wanted."projectId", today, wanted.cost, charge);
    IF NOT wanted."isBatched" AND (wanted."rateSeconds" > 0 OR health.circuit_state = 'open') THEN
      UPDATE provider_health
      SET rate_free_at = greatest(rate_free_at, moment) + make_interval(secs => wanted."rateSeconds"),
        circuit_state = CASE WHEN circuit_state = 'open' THEN 'half_open' ELSE circuit_state END
      WHERE provider = wanted.provider;
    END IF;
    RETURN NEXT json_build_object('verdict', 'admitted', 'id', call_id,
      'isProbe', coalesce(health.circuit_state <> 'closed', false));
  END LOOP;
END $$;
