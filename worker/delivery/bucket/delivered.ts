// Forge's records of what it has put into a bucket.
import type { DeliveredObject } from '@/generated/prisma/client';
import { Prisma, type Tx } from '@/server/database/client';
import { jsonParameter } from '@/server/database/json-parameter';
import { jsonRows } from '@/server/database/json-rows';
import type { Task } from '@worker/delivery/message-stage';

export type ObjectRecord = Omit<DeliveredObject, 'connectionId'>;

/** By path. */
export type Delivered = Map<string, ObjectRecord>;

export async function loadDelivered(db: Tx, connectionId: number): Promise<Delivered> {
  const rows = await jsonRows<ObjectRecord>(
    db,
    Prisma.sql`SELECT path, version, etag, is_held AS "isHeld" FROM delivered_objects WHERE connection_id = ${connectionId}`,
  );
  return new Map(rows.map((row) => [row.path, row]));
}

/** A field that is left out becomes unknown. */
export async function record(task: Task<'bucket'>, rows: readonly Partial<ObjectRecord>[]): Promise<void> {
  if (rows.length === 0) return;
  await task.commit(
    ({ tx }) => tx.$executeRaw`
      INSERT INTO delivered_objects (connection_id, path, version, etag, is_held)
      SELECT ${task.connection.id}, path, version, etag, "isHeld" IS TRUE
      FROM json_to_recordset(${jsonParameter(rows)}::json) AS given(path text, version text, etag text, "isHeld" boolean)
      ON CONFLICT (connection_id, path) DO UPDATE
      SET version = excluded.version, etag = excluded.etag, is_held = excluded.is_held`,
  );
}

export async function forget(task: Task<'bucket'>, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  await task.commit(
    ({ tx }) => tx.$executeRaw`
      DELETE FROM delivered_objects WHERE connection_id = ${task.connection.id} AND path = ANY(${paths}::text[])`,
  );
}
