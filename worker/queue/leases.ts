import { groupBy } from '@/domain/collections';
import { JobCancelled } from '@/domain/jobs';
import { type Db, Prisma, type Tx } from '@/server/database/client';
import type { Job } from './stage';

/** A job as one claim took it. The jobs of a claim share its token. */
export type Lease = Pick<Job, 'id' | 'leaseToken'>;

/** A condition on `generation_jobs`: these jobs, where the lease is still the one they were claimed with. */
export function stillLeased(leases: readonly Lease[]): Prisma.Sql {
  const claims = [...groupBy(leases, (lease) => lease.leaseToken)].map(
    ([token, own]) => Prisma.sql`lease_token = ${token}::uuid AND id = ANY(${own.map(({ id }) => id)}::bigint[])`,
  );
  // `finished_at` and not the status, which would tempt the planner to scan the index of all running jobs.
  return Prisma.sql`finished_at IS NULL AND (${Prisma.join(claims, ' OR ')})`;
}

/** Jobs that the database found under one token. */
export interface Held {
  token: string;
  ids: number[];
}

export function isAmong(held: readonly Held[]): (lease: Lease) => boolean {
  const idsByToken = new Map(held.map(({ token, ids }) => [token, new Set(ids)]));
  return ({ id, leaseToken }) => idsByToken.get(leaseToken)?.has(id) ?? false;
}

/** Locks a job, so that it cannot be reaped or cancelled before the transaction ends. Throws if its lease is lost. */
export async function requireLease(tx: Tx, lease: Lease): Promise<void> {
  const locked = await tx.$queryRaw<unknown[]>`
    SELECT 1 FROM generation_jobs WHERE ${stillLeased([lease])} FOR NO KEY UPDATE`;
  if (locked.length === 0) throw new JobCancelled('The lease was lost.');
}

/** Extends leases, and returns those that still hold. A locked job is being saved, and needs no more time. */
export async function renewLeases(db: Db, leases: readonly Lease[]): Promise<Held[]> {
  if (leases.length === 0) return [];
  return db.$queryRaw<Held[]>`
    WITH renewed AS (
      UPDATE generation_jobs SET heartbeat_at = now()
      WHERE id IN (SELECT id FROM generation_jobs WHERE ${stillLeased(leases)} FOR NO KEY UPDATE SKIP LOCKED)
    )
    SELECT lease_token::text AS token, json_agg(id) AS ids FROM generation_jobs WHERE ${stillLeased(leases)}
    GROUP BY lease_token`;
}
