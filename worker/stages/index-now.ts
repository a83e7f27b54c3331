import { chunks } from '@/domain/collections';
import { JobBlocked, JobCancelled, JobDeferred } from '@/domain/jobs';
import { articleAddress } from '@/domain/site/paths';
import { Prisma } from '@/server/database/client';
import { jsonRows } from '@/server/database/json-rows';
import { send } from '@/server/models/wire/send';
import { liveRelease } from '@/server/publishing/releases';
import type { Runtime } from '@/server/runtime';
import type { Job, Stage } from '@worker/queue/stage';

interface Ping {
  host: string;
  key: string;
  keyLocation: string;
  urlList: string[];
}

const ADDRESSES_PER_PING = 10_000;

/** Tells search engines which articles a release added, changed or removed. Demo text is never announced. */
export function indexNowStage(
  { db }: Runtime,
  endpoint = 'https://api.indexnow.org/indexnow',
): Stage<'index_now', Ping, void> {
  async function loadPing({ projectId, payload: { runId } }: Job<{ runId: number }>): Promise<Ping | JobCancelled> {
    const config = (await liveRelease(db, projectId))?.config;
    if (!config?.indexNowKey || config.isPreviewOnly) return new JobCancelled('IndexNow is switched off.');
    const { baseUrl, indexNowKey: key } = config;
    const pages = await jsonRows<{ language: string; slug: string }>(
      db,
      Prisma.sql`SELECT DISTINCT language, slug FROM publication_records
        WHERE (from_run = ${runId} OR to_run = ${runId}) AND project_id = ${projectId} AND NOT is_demo ORDER BY 1, 2`,
    );
    const urlList = pages.map((page) => baseUrl + articleAddress(page));
    return { host: new URL(baseUrl).host, key, keyLocation: `${baseUrl}${key}.txt`, urlList };
  }

  return {
    name: 'index_now',
    load: (jobs) => Promise.all(jobs.map(loadPing)),
    async run(ping, _job, signal) {
      for (const urlList of chunks(ping.urlList, ADDRESSES_PER_PING)) {
        const headers = { 'content-type': 'application/json; charset=utf-8' };
        const { status } = await send({
          url: endpoint,
          method: 'POST',
          headers,
          body: JSON.stringify({ ...ping, urlList }),
          signal,
        });
        if (status === 429) throw new JobDeferred('RATE_LIMITED', 'IndexNow asks for fewer pings.', 600);
        if (status >= 500) throw new Error(`IndexNow answered with status ${status}.`);
        if (status >= 300) {
          throw new JobBlocked(
            'INDEX_NOW_REFUSED',
            `IndexNow answered with status ${status}; check that ${ping.keyLocation} is online, then retry.`,
          );
        }
      }
    },
    save: async () => {},
  };
}
