import { expect, onTestFinished } from 'vitest';
import { type CrawlRange, siteSchema, sourceDetailsSchema } from '@/domain/sources/config';
import { transact } from '@/server/database/unit-of-work';
import { DEFAULT_CRAWLER, saveCrawlerSettings } from '@/server/sources/crawler-settings';
import { addSource } from '@/server/sources/save-source';
import { lockSource } from '@/server/sources/source';
import { startCrawl } from '@/server/sources/start-crawl';
import { projectProgress } from '@/server/work/project-progress';
import { editor } from '@tests/support/runtime';
import { startWorker } from '@worker/main';
import { testLibrary } from './library-support';
import { type Route, startSite } from './mock-site';

export async function testSite(routes: Record<string, Route> = {}) {
  const site = await startSite(routes);
  onTestFinished(() => site.close());
  return site;
}

/** A project, a worker, and a website that the crawler may visit. */
export async function testCrawler(routes: Record<string, Route>) {
  const library = await testLibrary();
  const { db, runtime, projectId } = library;
  const site = await testSite(routes);
  await transact(db, editor, (unit) => saveCrawlerSettings(unit, { ...DEFAULT_CRAWLER, allowedHosts: [site.host] }));
  const worker = await startWorker(runtime);
  onTestFinished(() => worker.stop());
  const idle = () =>
    expect
      .poll(async () => (await projectProgress(db, projectId)).activeJobs, { timeout: 30_000, interval: 25 })
      .toBe(0);
  return {
    ...library,
    site,
    idle,
    add: (path: string, config: object, details: object = {}) =>
      transact(db, editor, (unit) =>
        addSource(unit, {
          ...sourceDetailsSchema.parse({ name: 'Valley News', ...details }),
          projectId,
          site: siteSchema.parse({ url: site.url + path, config: { delaySeconds: 0, ...config } }),
        }),
      ),
    crawl: async ({ id }: { id: number }, range: CrawlRange = {}) => {
      site.requests.length = 0;
      await transact(db, editor, async (unit) => startCrawl(unit, await lockSource(unit.tx, projectId, id), range));
      await idle();
    },
    titles: async () => (await db.libraryDocument.findMany({ orderBy: { title: 'asc' } })).map(({ title }) => title),
  };
}
