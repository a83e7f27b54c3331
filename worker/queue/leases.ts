import { type Db, Prisma, type Tx } from '@/server/database/client';
import type { Job } from './stage';

/** A condition on `generation_jobs`: these jobs, where the lease is still the one they were claimed with. */
export function stillLeased(jobs: readonly Job[]): Prisma.Sql {
  // A token belongs to one claim of one job, so two lists are as strict as a list of pairs.
  return Prisma.sql`id = ANY(${jobs.map((job) => job.id)}::bigint[])
    AND lease_token = ANY(${jobs.map((job) => job.leaseToken)}::uuid[])`;
}

/** Locks the jobs whose lease still holds, so that none can be reaped or cancelled before the transaction ends. */
export async function lockLeases(tx: Tx, jobs: readonly Job[]): Promise<Set<string>> {
  const rows = await tx.$queryRaw<{ token: string }[]>`
    SELECT lease_token::text AS token FROM generation_jobs WHERE ${stillLeased(jobs)} ORDER BY id FOR NO KEY UPDATE`;
  return new Set(rows.map((row) => row.token));
}

/** Extends leases, and returns the tokens that still hold. A locked job is being saved, and needs no more time. */
export async function renewLeases(db: Db, jobs: readonly Job[]): Promise<Set<string>> {
  if (jobs.length === 0) return new Set();
  const rows = await db.$queryRaw<{ token: string }[]>`
    WITH renewed AS (
      UPDATE generation_jobs SET heartbeat_at = now()
      WHERE id IN (SELECT id FROM generation_jobs WHERE ${stillLeased(jobs)} FOR NO KEY UPDATE SKIP LOCKED)
    )
    SELECT lease_token::text AS token FROM generation_jobs WHERE ${stillLeased(jobs)}`;
  return new Set(rows.map((row) => row.token));
}
