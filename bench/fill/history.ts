/** 100 finished jobs an article, one in 2,000 of them blocked; a waiting job for each unwritten page; their events;
 * and a week's health of three machines. */
export const HISTORY = [
  `INSERT INTO generation_jobs (project_id, stage, lane, payload, master_id, language, status, attempts, error_code, error_message,
      created_at, available_at, locked_at, finished_at)
    SELECT 1, stage, CASE WHEN n % 2 = 0 THEN 'model' ELSE 'local' END,
      jsonb_build_object(CASE stage WHEN 'qa' THEN 'revisionId' ELSE 'pageId' END, (id - 1) * 24 + 1 + n % 24), id, codes[1 + n % 24],
      CASE WHEN is_blocked THEN 'blocked' ELSE 'done' END::job_status, (id * n % 47 = 1)::integer,
      CASE WHEN is_blocked THEN 'CONTENT_FILTERED' END, CASE WHEN is_blocked THEN 'The content filter stopped this text.' END,
      at - interval '20 minutes', at - interval '20 minutes',
      ended - interval '1 second' * CASE WHEN n % 2 = 0 THEN 8 ELSE 0.02 END * exp((id * 31 + n * 17) % 100 / 40.0::float8), ended
    FROM article, generate_series(0, 99) n,
      (SELECT array_agg(code ORDER BY publication_order) AS codes FROM project_languages) languages, LATERAL (
        SELECT at + n * interval '2 seconds' AS ended, n = 2 AND id % 20 = 0 AS is_blocked,
          CASE WHEN n = 99 THEN 'publication' WHEN n % 2 = 1 THEN 'qa' WHEN n % 24 = 0 THEN 'source_content' ELSE 'transcreation' END AS stage
      ) job
    ORDER BY id, n`,
  `INSERT INTO generation_jobs (project_id, stage, lane, payload, master_id, language, priority, dedupe_key, created_at)
    SELECT 1, 'transcreation', 'model', jsonb_build_object('pageId', id), master_id, language, 10, 'transcreation:' || id, at
    FROM page WHERE status = 'writing'`,
  `INSERT INTO execution_events (project_id, type, actor, data, created_at)
    SELECT 1, * FROM (
      SELECT 'job.' || status, NULL, jsonb_build_object('jobId', id, 'stage', stage), finished_at AS at
      FROM generation_jobs WHERE finished_at IS NOT NULL
      UNION ALL
      SELECT type, CASE WHEN type = 'revision.approved' AND is_source THEN 'Reviewer ' || 1 + master_id % 8 END,
        jsonb_build_object('pageId', page_id, 'revisionId', id), at
      FROM revision, unnest(ARRAY['revision.added', 'revision.checked', 'revision.approved']) type
      WHERE type <> 'revision.approved' OR status = 'approved' AND NOT has_failed
      UNION ALL
      SELECT 'title.approved', 'Editor', jsonb_build_object('masterId', id), date_trunc('hour', at) FROM article
      UNION ALL
      SELECT 'release.published', NULL, jsonb_build_object('runId', id, 'changedFiles', changed_files), published_at
      FROM publication_runs
      UNION ALL
      SELECT 'sync.' || step, NULL, jsonb_build_object('logId', id), at FROM article, unnest(ARRAY['started', 'pushed', 'completed']) step
    ) events ORDER BY at`,
  `INSERT INTO machine_health_samples (host, taken_at, cpu_share, memory_used, memory_total, disk_used, disk_total, worker_memory)
    SELECT 'worker-' || host, now() - minute * interval '1 minute', minute % 90 / 100.0, 4e9, 16e9, 40e9, 200e9, 3e8
    FROM generate_series(1, 3) host, generate_series(0, 7 * 1440 - 1) minute`,
];
