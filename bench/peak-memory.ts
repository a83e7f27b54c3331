import { readFileSync } from 'node:fs';
import { unlessMissing } from '@worker/site/tree/files';

/** A running process's peak resident memory in megabytes. Only Linux tells it; elsewhere this is not a number. */
export function peakMegabytes(pid: number | undefined): number {
  const status = unlessMissing(() => readFileSync(`/proc/${pid}/status`, 'utf8'));
  return Number(/VmHWM:\s*(\d+)/.exec(status ?? '')?.[1]) / 1024;
}
