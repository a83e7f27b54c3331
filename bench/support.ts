import { rmSync } from 'node:fs';
import { withRuntime } from '@cli/with-runtime';
import type { Person } from '@/domain/actor';
import type { Runtime } from '@/server/runtime';
import { readSettings } from '@/server/settings';
import { scratchFolder } from '@tests/support/scratch';

export const EDITOR: Person = { kind: 'person', id: 'editor', name: 'Editor' };

/** A fresh private PostgreSQL with Forge's usual settings, fsync included. */
export async function withBenchRuntime<Result>(
  variables: Record<string, string>,
  work: (runtime: Runtime) => Promise<Result>,
): Promise<Result> {
  const home = scratchFolder();
  try {
    return await withRuntime(readSettings({ FORGE_HOME: home, ...variables }), work);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

export async function seconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}
