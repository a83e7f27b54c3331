import { empty, join, raw, sql } from '@prisma/client-runtime-utils';

/** Stands in for `@/server/database/client` in a thread's bundle, which builds queries but has no Prisma client. */
export const Prisma = { empty, join, raw, sql };
