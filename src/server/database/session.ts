import pg from 'pg';
import { messageOf, UserError } from '@/domain/errors';

/** Prisma reads times as UTC. JIT costs more than any query here. A frozen process must not hold locks for ever. */
const SETTINGS = ['timezone = UTC', 'datestyle = ISO', 'jit = off', 'idle_in_transaction_session_timeout = 60000'];

/**
 * For every pool of connections. The settings are sent as statements, since PgBouncer refuses them in the start-up
 * packet. It then carries the time zone and date style to whichever of its connections serves this one.
 */
export function poolConfig(url: string, max: number): pg.PoolConfig {
  return {
    connectionString: url,
    max,
    connectionTimeoutMillis: 30_000,
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, whatever its types say.
    onConnect: (client) => client.query(SETTINGS.map((setting) => `SET ${setting}`).join('; ')),
  };
}

/** A pooler forgets the other settings, so behind one they become the defaults of Forge's role in this database. */
export const KEEP_SETTINGS = `DO $$ BEGIN ${SETTINGS.map(
  (setting) => `EXECUTE format('ALTER ROLE SESSION_USER IN DATABASE %I SET ${setting}', current_database());`,
).join(' ')} END $$`;

/** Whether a pooler such as PgBouncer stands in between: it greets its clients with a process id of its own making. */
export async function isPooled(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  return rows[0]!.pid !== (client as pg.Client & { processID: number }).processID;
}

/** Runs `work` on one connection of its own, outside any pool. */
export async function withClient<Result>(url: string, work: (client: pg.Client) => Promise<Result>): Promise<Result> {
  let client: pg.Client;
  try {
    client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
    // A lost connection fails the query that is under way, or the next one.
    await client.on('error', () => {}).connect();
  } catch (error) {
    const cause = messageOf(error) || (error as NodeJS.ErrnoException).code;
    throw new UserError(
      `PostgreSQL cannot be reached (${cause}); check DATABASE_URL, or unset it to use a private one.`,
    );
  }
  return work(client).finally(() => client.end());
}
