import { describeBytes, type Disk, isDiskLow } from './machines';

// What an operator should see to, each with its remedy.

export function describeLowDisk(place: string, { diskUsed, diskTotal }: Disk): string {
  return `Only ${describeBytes(diskTotal - diskUsed)} of disk is free ${place}; make room, or lower FORGE_RETENTION_DAYS.`;
}

export function diskWarnings(machines: readonly (Disk & { host: string })[]): string[] {
  return machines.filter(isDiskLow).map((machine) => describeLowDisk(`on ${machine.host}`, machine));
}

export function queueWarnings({ queue, workers }: { queue: { paused: boolean }; workers: unknown[] }): string[] {
  return [
    ...(workers.length === 0 ? ['No worker is running, so jobs wait; run forge start or forge worker.'] : []),
    ...(queue.paused ? ['The queue is paused for all projects; resume it under Jobs in any project.'] : []),
  ];
}
