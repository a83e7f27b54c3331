import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PACKAGE_ROOT } from '@cli/package-root';
import { POLICY } from '@/domain/actor';
import { transact, type Unit } from '@/server/database/unit-of-work';
import { liveFolder } from '@/server/publishing/site-folder';
import type { Runtime } from '@/server/runtime';
import { unlessMissing } from '@worker/site/tree/files';
import { seconds } from '../support';

/** Seconds from the commit of a change until the symlink has moved. */
export type UntilLive = (change: (unit: Unit) => unknown) => Promise<number>;

const PATIENCE_MS = 30 * 60_000;

/** Lets the disk and a new worker come to rest, so that nothing timed pays for the step before it. */
export async function settle(): Promise<void> {
  spawnSync('sync');
  await sleep(1000);
}

/** Runs `work` beside a new `forge worker`. Returns that worker's peak memory in megabytes, which only Linux tells. */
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
  const target = (): string | undefined => unlessMissing(() => readlinkSync(liveFolder(settings, projectId)));
  try {
    while ((await db.worker.count()) === 0 && worker.exitCode === null) await sleep(50);
    await settle();
    await work(async (change) => {
      const before = target();
      await transact(db, POLICY, async (unit) => change(unit));
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const time = await seconds(async () => {
        while (target() === before && worker.exitCode === null) await sleep(5, undefined, { signal });
      });
      if (target() === before) throw new Error('The worker has ended.');
      while (await db.job.count({ where: { stage: 'publication', status: 'running' } })) await sleep(50);
      if (await db.heldPage.count()) throw new Error('Pages were held back.');
      return time;
    });
    const status = unlessMissing(() => readFileSync(`/proc/${worker.pid}/status`, 'utf8'));
    return Number(/VmHWM:\s*(\d+)/.exec(status ?? '')?.[1]) / 1024;
  } finally {
    worker.kill();
    await exited;
  }
}
