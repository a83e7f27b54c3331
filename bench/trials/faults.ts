import { spawnSync } from 'node:child_process';
import { mkdirSync, statfsSync } from 'node:fs';
import pg from 'pg';
import type { Runtime } from '@/server/runtime';
import { runSql } from '@tests/support/sql';
import type { Fleet } from './fleet';

export const LEASE_SECONDS = 4;
const ROOM = '4G';

/** Makes a folder a file system of its own, which can be filled. Only root can; elsewhere this is undefined. */
export function mountSmallDisk(folder: string): { fill(): void; free(): void; unmount(): void } | undefined {
  mkdirSync(folder, { recursive: true });
  const mount = (options: string): boolean =>
    spawnSync('mount', ['-t', 'tmpfs', '-o', options, 'tmpfs', folder]).status === 0;
  if (process.getuid?.() !== 0 || !mount(`size=${ROOM}`)) return undefined;
  return {
    fill() {
      const { blocks, bfree, bsize } = statfsSync(folder);
      mount(`remount,size=${(blocks - bfree + 16) * bsize}`);
    },
    free: () => void mount(`remount,size=${ROOM}`),
    unmount: () => void spawnSync('umount', ['--lazy', folder]),
  };
}

/** Each fault returns false if there was nothing to hit. */
export function createFaults(
  { db, databaseUrl }: Runtime,
  fleet: Fleet,
  disk: ReturnType<typeof mountSmallDisk>,
  random: (below: number) => number,
): Record<string, () => Promise<unknown>> {
  return {
    killedWorker: async () => fleet.kill(random(3)),
    frozenWorker: async () => fleet.freeze(random(3), (LEASE_SECONDS + 1) * 1000),
    cutConnections: () =>
      runSql(
        databaseUrl,
        `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()`,
      ),
    // When one of its processes is killed, PostgreSQL ends all the others and starts again from its log.
    async crashedDatabase() {
      const client = new pg.Client(databaseUrl).on('error', () => {});
      await client.connect();
      const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
      process.kill(rows[0]!.pid, 'SIGKILL');
    },
    async killedRelease() {
      const [releasing] = await db.$queryRaw<{ pid: number }[]>`
        SELECT pid FROM workers JOIN generation_jobs job ON job.locked_by = workers.id
        WHERE stage = 'publication' AND status = 'running'`;
      const index = fleet.indexOf(releasing?.pid ?? 0);
      return index >= 0 && fleet.kill(index);
    },
    async fullDisk() {
      if (!disk) return false;
      disk.fill();
      return setTimeout(() => disk.free(), 1500);
    },
  };
}
