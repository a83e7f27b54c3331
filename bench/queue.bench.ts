import { execFile, execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { MIGRATIONS_FOLDER } from '@cli/package-root';
import { migrate } from '@/server/database/migrate';
import type { Runtime } from '@/server/runtime';
import { runSql, withDatabaseName } from '@tests/support/sql';
import { percentile, withBenchRuntime } from './support';

const PEERS = join(import.meta.dirname, 'peers');
const CONTENDERS = { forge: 'queue/forge.ts', pgBoss: 'peers/pg-boss.js', graphile: 'peers/graphile.js' };
const ROOTS = { pipeline: 1000, drain: 50_000 };
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);

async function jobsPerSecond(
  { databaseUrl, settings }: Runtime,
  script: string,
  work: string,
  roots: number,
): Promise<number> {
  await runSql(
    databaseUrl,
    'DROP DATABASE IF EXISTS contest WITH (FORCE)',
    'CREATE DATABASE contest',
    'ALTER DATABASE contest SET jit = off',
  );
  const url = withDatabaseName(databaseUrl, 'contest');
  await migrate(url, MIGRATIONS_FOLDER);
  await runSql(url, 'CHECKPOINT');
  const args = ['--import', 'tsx', join(import.meta.dirname, script), url, work, String(roots)];
  const env = { ...process.env, FORGE_HOME: settings.home };
  return Number(
    (await promisify(execFile)(join(PEERS, 'node_modules/.bin/node'), args, { env, timeout: 300_000 })).stdout,
  );
}

/** Forge's queue beside pg-boss and Graphile Worker: in turns, on one Node and one PostgreSQL. */
export default async function queueBenchmark(): Promise<Record<string, number>> {
  execFileSync('npm', ['install', '--no-package-lock', '--silent'], { cwd: PEERS });
  const rates: Record<string, number[]> = {};
  await withBenchRuntime({}, async (runtime) => {
    for (let round = 0; round < ROUNDS; round++) {
      for (const [work, roots] of Object.entries(ROOTS)) {
        for (const [name, script] of Object.entries(CONTENDERS)) {
          (rates[`${work}.${name}JobsPerSecond`] ??= []).push(await jobsPerSecond(runtime, script, work, roots));
        }
      }
    }
  });
  const medians = Object.fromEntries(Object.entries(rates).map(([name, values]) => [name, percentile(values, 0.5)]));
  const ratio = (work: string, peer: string): number =>
    medians[`${work}.forgeJobsPerSecond`]! / medians[`${work}.${peer}JobsPerSecond`]!;
  return {
    ...medians,
    pipelineVsPgBoss: ratio('pipeline', 'pgBoss'),
    pipelineVsGraphile: ratio('pipeline', 'graphile'),
    drainVsGraphile: ratio('drain', 'graphile'),
  };
}
