import { groupBy } from '@/domain/collections';
import { type Span, SPANS } from '@/domain/machines';
import type { MachineHealthSample } from '@/generated/prisma/client';
import type { Db } from '@/server/database/client';

/** Shares from 0 to 1, and the largest worker's bytes. All are null where no worker ran. */
export interface HealthPoint {
  at: Date;
  cpu: number | null;
  memory: number | null;
  disk: number | null;
  workerMemory: number | null;
}

/** The latest sample of each machine that has sent one in the last few minutes. */
export function liveMachines(db: Db): Promise<MachineHealthSample[]> {
  return db.$queryRaw`
    SELECT DISTINCT ON (host) host, taken_at AS "takenAt", cpu_share AS "cpuShare", memory_used AS "memoryUsed",
      memory_total AS "memoryTotal", disk_used AS "diskUsed", disk_total AS "diskTotal", worker_memory AS "workerMemory"
    FROM machine_health_samples WHERE taken_at > now() - interval '3 minutes' ORDER BY host, taken_at DESC`;
}

/** Containers take a new name at each start, so only the machines heard from last are charted. */
const MOST_MACHINES = 12;

export async function machineHistory(db: Db, span: Span): Promise<{ host: string; points: HealthPoint[] }[]> {
  const { minutes, step } = SPANS[span];
  const rows = await db.$queryRaw<(HealthPoint & { host: string })[]>`
    WITH steps AS (
      SELECT date_bin(make_interval(mins => ${step}), now(), 'epoch') - make_interval(mins => back) AS at
      FROM generate_series(0, ${minutes - 1}::integer, ${step}::integer) back
    ), points AS (
      SELECT host, date_bin(make_interval(mins => ${step}), taken_at, 'epoch') AS at, avg(cpu_share) AS cpu,
        max(memory_used / nullif(memory_total, 0)) AS memory, max(disk_used / nullif(disk_total, 0)) AS disk,
        max(worker_memory) AS "workerMemory"
      FROM machine_health_samples WHERE taken_at >= (SELECT min(at) FROM steps) GROUP BY 1, 2
    ), hosts AS (
      SELECT host FROM points GROUP BY host ORDER BY max(at) DESC, host LIMIT ${MOST_MACHINES}
    )
    SELECT * FROM hosts CROSS JOIN steps LEFT JOIN points USING (host, at) ORDER BY host, at`;
  return [...groupBy(rows, ({ host }) => host)].map(([host, points]) => ({ host, points }));
}
