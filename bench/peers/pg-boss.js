import { PgBoss } from 'pg-boss';
import { contend, FAN_OUT, ROW } from '../queue/workload.js';

await contend(async ({ url, work, roots, finished }) => {
  const boss = new PgBoss({ connectionString: url, max: 20, supervise: false, schedule: false, useListenNotify: true });
  await boss.start();
  const steps = { draft: ['translate', FAN_OUT], translate: ['check', 1], check: [] };
  const jobs = (count) => Array.from({ length: count }, (_, n) => ({ data: { n } }));
  for (const name of ['empty', ...Object.keys(steps)]) await boss.createQueue(name, { notify: true });
  await boss.insert(work === 'drain' ? 'empty' : 'draft', jobs(roots));

  const polling = {
    pollingIntervalSeconds: 0.5,
    notifyPollingIntervalSeconds: 0.5,
    burstWhenBatchFull: true,
    localConcurrency: 2,
  };
  async function start() {
    if (work === 'drain')
      return boss.work('empty', { ...polling, batchSize: 1000 }, async (batch) => finished(batch.length));
    for (const [name, [next, count]] of Object.entries(steps)) {
      await boss.work(name, { ...polling, batchSize: 200, transactional: true }, async (batch, db) => {
        await db.executeSql('INSERT INTO results (body) SELECT json_array_elements_text($1::json)', [
          JSON.stringify(batch.map(() => ROW)),
        ]);
        if (next) await boss.insert(next, jobs(batch.length * count), { db });
        finished(batch.length);
      });
    }
  }
  return {
    start,
    unfinished: `SELECT FROM pgboss.job WHERE state < 'completed' AND name IN ('empty', 'draft', 'translate', 'check')`,
  };
});
