import type { Tx } from '@/server/database/client';

export interface Limit {
  most: number;
  seconds: number;
}

export const PASSWORD_LIMIT: Limit = { most: 5, seconds: 900 };

/** The count that browsers share until they have signed in to this account. `browser` names a count of its own. */
export function attemptKey(email: string, browser = ''): string {
  return `${email} ${browser}`;
}

/**
 * Counts an attempt before it is made, so that simultaneous ones cannot pass the limit. The last one allowed starts the
 * wait, and refused ones do not lengthen it.
 */
export async function takeAttempt(db: Tx, key: string, { most, seconds }: Limit): Promise<boolean> {
  await db.$executeRaw`DELETE FROM attempt_counts WHERE expires_at < now()`;
  const counted = await db.$executeRaw`
    INSERT INTO attempt_counts AS kept VALUES (${key}, 1, now() + make_interval(secs => ${seconds}))
    ON CONFLICT (key) DO UPDATE SET attempts = kept.attempts + 1,
      expires_at = CASE WHEN kept.attempts + 1 = ${most} THEN excluded.expires_at ELSE kept.expires_at END
    WHERE kept.attempts < ${most}`;
  return counted > 0;
}

export async function forgetAttempts(db: Tx, key: string): Promise<void> {
  await db.attemptCount.deleteMany({ where: { key } });
}
