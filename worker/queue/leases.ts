import { groupBy } from '@/domain/collections';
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

/** Locks the jobs whose lease still holds, so that none can be reaped or cancelled before the transaction ends. */
export async function lockLeases(tx: Tx, leases: readonly Lease[]): Promise<Set<number>> {
  const rows = await tx.$queryRaw<{ id: number }[]>`
    SELECT id::float8 FROM generation_jobs WHERE ${stillLeased(leases)} FOR NO KEY UPDATE`;
  return new Set(rows.map((row) => row.id));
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
