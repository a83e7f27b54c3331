import type pg from 'pg';
import { MIGRATIONS_FOLDER } from '@cli/package-root';
import { counted } from '@/domain/format';
import { describeBytes } from '@/domain/machines';
import { POOL_SIZE } from '@/server/database/client';
import { pendingMigrations } from '@/server/database/migrate';
import { isPooled } from '@/server/database/session';
import type { Report } from './finding';

interface Server {
  version: string;
  bytes: number;
  freeConnections: number;
  clock: Date;
  isDurable: boolean;
  isVacuumed: boolean;
  isWritable: boolean;
  hasTrigrams: boolean;
}

const MOST_CLOCK_DRIFT_SECONDS = 30;

/** Returns whether its tables are those of this Forge. */
export async function checkDatabase(client: pg.Client, report: Report): Promise<boolean> {
  const pending = await pendingMigrations(client, MIGRATIONS_FOLDER);
  const { rows } = await client.query<Server>(`
    SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
      pg_database_size(current_database())::float8 AS bytes, now() AS clock,
      current_setting('max_connections')::int - (SELECT sum(numbackends)::int FROM pg_stat_database) AS "freeConnections",
      current_setting('fsync')::boolean AS "isDurable", current_setting('autovacuum')::boolean AS "isVacuumed",
      has_schema_privilege(current_schema(), 'CREATE') AND NOT current_setting('transaction_read_only')::boolean AS "isWritable",
      EXISTS (SELECT FROM pg_available_extensions WHERE name = 'pg_trgm') AS "hasTrigrams"`);
  const server = rows[0]!;
  const drift = Math.round(Math.abs(Date.now() - server.clock.getTime()) / 1000);
  const pooled = await isPooled(client);
  report(
    'ok',
    `PostgreSQL ${server.version} answers${pooled ? ' through a pooler' : ''}, and holds ${describeBytes(server.bytes)}.`,
  );
  if (pending.length > 0) {
    report('note', `The database lacks ${counted(pending.length, 'migration')}; forge start will bring it up to date.`);
  }
  const problems = [
    !server.isWritable &&
      'This role cannot write to the database; name its owner and the primary server in DATABASE_URL.',
    !server.hasTrigrams && 'The extension pg_trgm is missing; install PostgreSQL’s contrib package.',
    !server.isDurable && 'fsync is off, so a power cut can destroy the database; turn it on.',
    !server.isVacuumed && 'autovacuum is off, so the queue will grow ever slower; turn it on.',
    drift > MOST_CLOCK_DRIFT_SECONDS && `This machine’s clock is ${drift} s from the database’s; set both by NTP.`,
    !pooled &&
      server.freeConnections < POOL_SIZE &&
      `Only ${counted(server.freeConnections, 'connection is', 'connections are')} left; raise max_connections, or use PgBouncer.`,
  ];
  for (const problem of problems) if (problem) report('problem', problem);
  return pending.length === 0;
}
