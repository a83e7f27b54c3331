// Lets one process at a time install or build in a checkout. Like checkout.js, it uses Node's own modules only.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Set for the programs that the holder starts: `npm ci` runs the build again. */
const HELD = 'CHECKOUT_LOCK_HELD';
const LONGEST_WORK_MS = 30 * 60_000;

/** @param {number} pid */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
  }
}

/**
 * Whether the process that wrote this file still runs. After a restart, or in time, another may have its id.
 * @param {string} folder
 * @param {number} pid
 */
function isAtWork(folder, pid) {
  const written = statSync(join(folder, String(pid)), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - written < Math.min(LONGEST_WORK_MS, uptime() * 1000) && isAlive(pid);
}

/**
 * The id of another process that holds or wants the lock. Each has a file in `folder`.
 * @param {string} folder
 */
export function rivalIn(folder) {
  if (process.env[HELD] === folder || !existsSync(folder)) return undefined;
  return readdirSync(folder)
    .map(Number)
    .find((pid) => pid > 0 && pid !== process.pid && isAtWork(folder, pid));
}

/**
 * @param {string} folder
 * @param {() => Promise<void>} work
 */
export async function withLock(folder, work) {
  if (process.env[HELD] === folder) return work();
  const own = join(folder, String(process.pid));
  const leave = () => rmSync(own, { force: true });
  mkdirSync(folder, { recursive: true });
  for (let tries = 0; ; tries++) {
    writeFileSync(own, '');
    const rival = rivalIn(folder);
    if (!rival) break;
    // Two that came together both step back, each for another time.
    leave();
    if (tries === 5)
      console.error(`Waiting for process ${rival} to install or build; if it does not, remove ${folder}.`);
    await sleep(50 + 200 * Math.random());
  }
  // What killed processes left.
  for (const name of readdirSync(folder))
    if (!isAtWork(folder, Number(name))) rmSync(join(folder, name), { force: true });
  process.env[HELD] = folder;
  // A failed step exits at once.
  process.once('exit', leave);
  try {
    await work();
  } finally {
    delete process.env[HELD];
    leave();
  }
}
