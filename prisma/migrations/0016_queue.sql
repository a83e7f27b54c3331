-- Every index and trigger on generation_jobs is paid for by every job.

DROP TRIGGER archived_projects_rest ON generation_jobs;
DROP FUNCTION park_archived_job;

-- With the status first, one index finds a project's unfinished jobs and everybody's running ones.
DROP INDEX generation_jobs_leases, generation_jobs_active;
CREATE INDEX generation_jobs_active ON generation_jobs (status, project_id, stage) WHERE status IN ('pending', 'running');
