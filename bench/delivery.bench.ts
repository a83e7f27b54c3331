import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { POLICY } from '@/domain/actor';
import { connectionSettings } from '@/domain/sync/connections';
import type { Db } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { queueRelease } from '@/server/publishing/mark-for-release';
import { saveTheme } from '@/server/publishing/settings/save-theme';
import { setQueuePaused } from '@/server/queue/pause-queue';
import type { Runtime } from '@/server/runtime';
import { addConnection } from '@/server/sync/add-connection';
import { launchForge } from '@tests/support/launch-forge';
import { startDemoModel } from '@worker/demo-model/server';
import type { Benchmark } from './main';
import { peakUntilExit } from './peak-memory';
import { startHollowBucket } from './site/hollow-bucket';
import { seedSite } from './site/seed-site';
import { withWorker } from './site/timed-worker';
import { withBenchRuntime } from './support';

const ARTICLES = Number(process.env.BENCH_ARTICLES ?? 500);

/** A search index has a file for each page. Only their number counts here, so Pagefind is not run. */
async function addSearchFiles(db: Db): Promise<void> {
  await db.$executeRaw`
    INSERT INTO search_files (project_id, language, path, sha256, bytes)
    SELECT project_id, language, format('pagefind/%s/0/fragment/%s_%s.pf_fragment', language, language, 1000000 + id),
      encode(sha256(bytes), 'hex'), bytes
    FROM pages, convert_to(id::text, 'UTF8') bytes`;
}

async function untilDelivered(db: Db, times: number): Promise<void> {
  while ((await db.event.count({ where: { type: 'sync.manifest_written' } })) < times) {
    const failed = await db.syncMessage.findFirst({ where: { failure: { not: null } } });
    if (failed) throw new Error(failed.failure!);
    await sleep(500);
  }
}

/** Each delivery follows a release of every page by the same worker, whose threads are then still there. */
async function deliveryPeaks(runtime: Runtime, projectId: number): Promise<Record<string, number>> {
  const { db } = runtime;
  const bucket = await startHollowBucket();
  const settings = connectionSettings.parse({ kind: 'bucket', address: bucket.address, bucket: 'site', user: 'key' });
  try {
    const firstDeliveryPeakMegabytes = await withWorker(runtime, projectId, async (untilLive) => {
      await untilLive((unit) => queueRelease(unit, projectId));
      await transact(db, POLICY, (unit) => addConnection(unit, runtime, { projectId, settings, secret: 'secret' }));
      await untilDelivered(db, 1);
    });
    const nextDeliveryPeakMegabytes = await withWorker(runtime, projectId, async (untilLive) => {
      await untilLive((unit) => saveTheme(unit, { projectId, theme: { name: 'A new name' } }));
      await untilDelivered(db, 2);
    });
    return { deliveredFiles: bucket.etags.size, firstDeliveryPeakMegabytes, nextDeliveryPeakMegabytes };
  } finally {
    bucket.close();
  }
}

/** With the queue paused, `forge run` asks no model and goes straight to its copy. */
async function exportPeak({ db, databaseUrl, settings: { home } }: Runtime): Promise<number> {
  await setQueuePaused(db, POLICY, true);
  const model = await startDemoModel();
  const { child, finished } = launchForge(['run', '--topic', 'Bench', '--yes', '--json', '--out', join(home, 'out')], {
    DATABASE_URL: databaseUrl,
    FORGE_HOME: home,
    FORGE_MODEL: 'openai-compatible:bench',
    FORGE_MODEL_URL: model.url,
  });
  const megabytes = await peakUntilExit(child);
  const { stdout, stderr } = await finished;
  await model.close();
  if (!stdout.includes('"livePages"')) throw new Error(stderr);
  return megabytes;
}

/** Peak memory while a site with its search index goes to a bucket, and to a folder: the first time, and again. */
const benchmark: Benchmark = () =>
  withBenchRuntime({}, async (runtime) => {
    const { projectId } = await seedSite(runtime.db, ARTICLES);
    await addSearchFiles(runtime.db);
    return {
      ...(await deliveryPeaks(runtime, projectId)),
      firstExportPeakMegabytes: await exportPeak(runtime),
      nextExportPeakMegabytes: await exportPeak(runtime),
    };
  });

export default benchmark;
