-- Every index and trigger on generation_jobs is paid for by every job.

DROP TRIGGER archived_projects_rest ON generation_jobs;
DROP FUNCTION park_archived_job;

-- With the status first, one index finds a project's unfinished jobs and everybody's running ones.
DROP INDEX generation_jobs_leases, generation_jobs_active;
CREATE INDEX generation_jobs_active ON generation_jobs (status, project_id, stage) WHERE status IN ('pending', 'running');

-- A claim names these two indexes by their conditions, which imply no other index's. Statistics from an idle hour make
-- every partial index look empty, and a claim that picked the wrong one took minutes with 50,000 jobs waiting.
DROP INDEX generation_jobs_claim, generation_jobs_order;
CREATE INDEX generation_jobs_claim ON generation_jobs (lane, priority DESC, available_at, id) WHERE status < 'running';
CREATE INDEX generation_jobs_order ON generation_jobs (order_key, id) WHERE order_key IS NOT NULL AND status <= 'running';

ALTER TABLE generation_jobs SET (autovacuum_analyze_scale_factor = 0, autovacuum_analyze_threshold = 10000);
