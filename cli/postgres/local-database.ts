import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import lockfile from 'proper-lockfile';
import { keptSecret } from '@/server/home';
import { processIsAlive } from '@/server/process-is-alive';
import { startCluster, stopCluster } from './cluster';

export interface LocalDatabase {
  url: string;
  release(): Promise<void>;
}

/** The private PostgreSQL in the data folder. Forge's processes share it, and the last one to leave stops it. */
export async function useLocalDatabase(home: string): Promise<LocalDatabase> {
  const password = keptSecret(home, 'postgres-password');
  const users = join(home, 'postgres-users');
  const own = join(users, String(process.pid));
  mkdirSync(users, { recursive: true });

  async function alone<Result>(work: () => Promise<Result>): Promise<Result> {
    const unlock = await lockfile.lock(users, { stale: 5000, retries: { retries: 1200, factor: 1, minTimeout: 100 } });
    return work().finally(unlock);
  }

  const port = await alone(() => {
    writeFileSync(own, '');
    return startCluster(home, password);
  });
  return {
    url: `postgresql://forge:${password}@127.0.0.1:${port}/postgres`,
    release: () =>
      alone(async () => {
        for (const pid of readdirSync(users)) {
          if (Number(pid) === process.pid || !processIsAlive(Number(pid))) rmSync(join(users, pid));
        }
        if (readdirSync(users).length === 0) await stopCluster(home);
      }),
  };
}
