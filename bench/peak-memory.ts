import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { unlessMissing } from '@worker/site/tree/files';

/** A running process's peak resident memory in megabytes. Only Linux tells it; elsewhere this is not a number. */
export function peakMegabytes(pid: number | undefined): number {
  const status = unlessMissing(() => readFileSync(`/proc/${pid}/status`, 'utf8'));
  return Number(/VmHWM:\s*(\d+)/.exec(status ?? '')?.[1]) / 1024;
}

/** The last such figure before a process ends. */
export async function peakUntilExit(child: ChildProcess): Promise<number> {
  let megabytes = 0;
  const sampling = setInterval(() => (megabytes = peakMegabytes(child.pid) || megabytes), 100);
  await once(child, 'exit');
  clearInterval(sampling);
  return megabytes;
}
