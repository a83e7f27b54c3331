import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readlinkSync, watch } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '@cli/package-root';
import { POLICY } from '@/domain/actor';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { liveFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import { unlessMissing } from '@worker/site/tree/files';
import { peakMegabytes } from '../peak-memory';
import { seconds } from '../support';

/** Seconds from the commit of a change until the symlink has moved. */
export type UntilLive = (change: (unit: Unit) => unknown) => Promise<number>;

const PATIENCE_MS = 30 * 60_000;

/** Lets the disk and a new worker come to rest, so that nothing timed pays for the step before it. */
export async function settle(): Promise<void> {
  spawnSync('sync');
  await sleep(1000);
}

/** Runs `work` beside a new `forge worker`. Returns that worker's peak memory in megabytes. */
export async function withWorker(
  { db, settings, databaseUrl }: Runtime,
  projectId: number,
  work: (untilLive: UntilLive) => Promise<unknown>,
): Promise<number> {
  const worker = spawn(process.execPath, [join(PACKAGE_ROOT, 'dist/cli/main.js'), 'worker'], {
    env: { ...process.env, DATABASE_URL: databaseUrl, FORGE_HOME: settings.home },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(worker, 'exit');
  const live = liveFolder(settings, projectId);
  const target = (): string | undefined => unlessMissing(() => readlinkSync(live));
  try {
    while ((await db.worker.count()) === 0 && worker.exitCode === null) await sleep(50);
    await settle();
    await work(async (change) => {
      const before = target();
      // Watched and not polled, since polling takes CPU time from the worker.
      mkdirSync(dirname(live), { recursive: true });
      const watcher = watch(dirname(live));
      const moved = new Promise((resolve) => watcher.on('change', () => target() !== before && resolve(true)));
      await transact(db, POLICY, async (unit) => change(unit));
      const time = await seconds(() => Promise.race([moved, exited, sleep(PATIENCE_MS, false, { ref: false })]));
      watcher.close();
      if (target() === before) throw new Error('Nothing went live.');
      while (await db.job.count({ where: { stage: 'publication', status: 'running' } })) await sleep(50);
      if (await db.heldPage.count()) throw new Error('Pages were held back.');
      return time;
    });
    return peakMegabytes(worker.pid);
  } finally {
    worker.kill();
    await exited;
  }
}
