import { Logger, run, runMigrations } from 'graphile-worker';
import pg from 'pg';
import { contend, FAN_OUT, ROW } from '../queue/workload.js';

await contend(async ({ url, work, roots, finished }) => {
  const logger = new Logger(() => () => {});
  const pool = new pg.Pool({ connectionString: url, max: 26 });
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  await runMigrations({ pgPool: pool, logger });
  const add = `graphile_worker.add_jobs(ARRAY(
    SELECT ($1, json_build_object('n', n), null, null, null, null, null, null)::graphile_worker.job_spec
    FROM generate_series(1, $2) n))`;
  await pool.query(`SELECT count(*) FROM ${add}`, [work === 'drain' ? 'empty' : 'draft', roots]);
  await pool.query('ANALYZE');

  const store = (next, count) => async () => {
    // One prepared statement stores the row and queues the successors.
    const text = `WITH stored AS (INSERT INTO results (body) VALUES ($3)) SELECT count(*) FROM ${add}`;
    await pool.query(
      next
        ? { name: 'step', text, values: [next, count, ROW] }
        : { name: 'last', text: 'INSERT INTO results (body) VALUES ($1)', values: [ROW] },
    );
    finished(1);
  };
  const taskList = {
    empty: () => finished(1),
    draft: store('translate', FAN_OUT),
    translate: store('check', 1),
    check: store(),
  };
  const worker = {
    concurrentJobs: 24,
    localQueue: { size: 500 },
    completeJobBatchDelay: 0,
    failJobBatchDelay: 0,
    pollInterval: 50,
  };
  return {
    start: () => run({ pgPool: pool, logger, taskList, noHandleSignals: true, preset: { worker } }),
    unfinished: 'SELECT FROM graphile_worker._private_jobs',
  };
});
