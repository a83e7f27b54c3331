// The work that each queue does, and the clock. Each contender is a process of its own, with a fresh database.
import { createHash } from 'node:crypto';
import pg from 'pg';

export const FAN_OUT = 23;

/** 6 KB that compress about as prose does. */
export const ROW = Array.from({ length: 1000 }, (_, at) => {
  const word = createHash('md5')
    .update(String(((at * at) % 997) % 400))
    .digest('base64url');
  return word.slice(0, 3 + (word.charCodeAt(9) % 5)).toLowerCase();
}).join(' ');

/**
 * @typedef {{ url: string, work: string, roots: number, finished: (count: number) => void }} Task
 * @param {(task: Task) => Promise<{ start: () => Promise<unknown>, unfinished: string }>} prepare Queues the first jobs.
 */
export async function contend(prepare) {
  const [url = '', work = '', count] = process.argv.slice(2);
  const roots = Number(count);
  const total = work === 'drain' ? roots : roots * (1 + 2 * FAN_OUT);
  const client = new pg.Client(url);
  await client.connect();
  await client.query('CREATE TABLE results (id bigserial PRIMARY KEY, body text COMPRESSION lz4 NOT NULL)');

  let left = total;
  let allRan = () => {};
  const ran = new Promise((resolve) => (allRan = () => resolve(undefined)));
  const { start, unfinished } = await prepare({
    url,
    work,
    roots,
    finished: (done) => {
      if ((left -= done) <= 0) allRan();
    },
  });
  const started = performance.now();
  await start();
  await ran;
  // The clock stops when the database says that every job is finished, and not when the last handler returns.
  while ((await client.query(`${unfinished} LIMIT 1`)).rowCount) await new Promise((resolve) => setTimeout(resolve, 2));
  const seconds = (performance.now() - started) / 1000;

  const stored = Number((await client.query('SELECT count(*) FROM results')).rows[0].count);
  if (stored !== (work === 'drain' ? 0 : total)) throw new Error(`${stored} rows were stored for ${total} jobs.`);
  console.log(total / seconds);
  process.exit(0);
}
