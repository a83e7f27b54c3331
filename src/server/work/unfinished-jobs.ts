import type { Prisma } from '@/server/database/client';

/** Blocked, and neither retried nor dismissed. */
export const NEEDS_A_PERSON = { status: 'blocked', resolvedAt: null } satisfies Prisma.JobWhereInput;

export const UNFINISHED = {
  OR: [{ status: { in: ['pending', 'running'] } }, NEEDS_A_PERSON],
} satisfies Prisma.JobWhereInput;
