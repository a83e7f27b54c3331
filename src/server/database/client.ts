import { PrismaPg } from '@prisma/adapter-pg';
import { type Prisma, PrismaClient } from '@/generated/prisma/client';

export { Prisma } from '@/generated/prisma/client';

export type Db = PrismaClient;
/** A transaction, or the client itself. */
export type Tx = Prisma.TransactionClient;

export function connect(url: string): Db {
  const adapter = new PrismaPg({
    connectionString: url,
    max: 12,
    connectionTimeoutMillis: 30_000,
    // Prisma reads times as UTC. JIT costs more than any query here. A frozen process must not hold locks for ever.
    options: '-c timezone=UTC -c jit=off -c idle_in_transaction_session_timeout=60000',
  });
  return new PrismaClient({ adapter, transactionOptions: { maxWait: 30_000, timeout: 600_000 } });
}

/** Marks one of Forge's own types as a value for a JSON column. */
export function asJson(value: object): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}

export function isUniqueViolation(error: unknown): boolean {
  const { code, message } = error as { code?: string; message?: string };
  return code === 'P2002' || (code === 'P2010' && /\b23505\b/.test(message ?? ''));
}
