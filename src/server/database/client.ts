import { PrismaPg } from '@prisma/adapter-pg';
import { type Prisma, PrismaClient } from '@/generated/prisma/client';
import { PrismaConnection } from './prisma-connection';
import { poolConfig } from './session';

export { Prisma } from '@/generated/prisma/client';

export type Db = PrismaClient;
/** A transaction, or the client itself. */
export type Tx = Prisma.TransactionClient;

/** Connections of each console and worker. */
export const POOL_SIZE = 12;

export function connect(url: string): Db {
  const adapter = new PrismaPg({ ...poolConfig(url, POOL_SIZE), Client: PrismaConnection });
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
