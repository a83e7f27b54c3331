import { cpus, freemem, hostname, loadavg, totalmem } from 'node:os';
import { SPANS } from '@/domain/machines';
import type { Runtime } from '@/server/runtime';
import { measureDisk } from '@/server/system/measure-disk';
import type { Duty } from './repeat';

function cpuTimes(): { idle: number; all: number } {
  const times = cpus().map((cpu) => cpu.times);
  return {
    idle: times.reduce((sum, { idle }) => sum + idle, 0),
    all: times.flatMap((one) => Object.values(one)).reduce((sum, time) => sum + time, 0),
  };
}

/** The workers of one machine share a row per minute. */
async function saveSample({ db, settings }: Runtime, cpuShare: number): Promise<void> {
  const { diskUsed, diskTotal } = measureDisk(settings.home);
  await db.$executeRaw`
    WITH expired AS (
      DELETE FROM machine_health_samples WHERE taken_at < now() - make_interval(mins => ${SPANS.week.minutes})
    )
    INSERT INTO machine_health_samples AS sample
      (host, taken_at, cpu_share, memory_used, memory_total, disk_used, disk_total, worker_memory)
    VALUES (${hostname()}, date_trunc('minute', now()), ${Math.min(Math.max(cpuShare, 0), 1) || 0},
      ${totalmem() - freemem()}, ${totalmem()}, ${diskUsed}, ${diskTotal}, ${process.memoryUsage.rss()})
    ON CONFLICT (taken_at, host) DO UPDATE SET worker_memory = greatest(sample.worker_memory, excluded.worker_memory)`;
}

/** Samples this machine's health now, and returns the duty that goes on doing so. */
export async function watchMachine(runtime: Runtime): Promise<Duty> {
  let before = cpuTimes();
  // With no earlier reading to compare, the last minute's load stands in.
  await saveSample(runtime, loadavg()[0]! / cpus().length).catch((err: unknown) => {
    runtime.log.warn({ err }, 'could not sample the machine’s health');
  });
  return {
    name: 'machine health',
    // A little under a minute, so that none is skipped.
    seconds: 55,
    work() {
      const now = cpuTimes();
      const busy = 1 - (now.idle - before.idle) / (now.all - before.all);
      before = now;
      return saveSample(runtime, busy);
    },
  };
}
