import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '@/domain/errors';
import type { Db } from '@/server/database/client';
import type { Decision } from './decide-revisions';

const PATIENCE_MS = 15_000;
const POLL_MS = 20;

/** QA follows a save within moments, so a decision waits for it rather than being refused. */
export async function waitForQa(db: Db, { projectId, revisionIds }: Decision): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (await db.page.count({ where: { projectId, headRevisionId: { in: revisionIds }, status: 'checking' } })) {
    if (Date.now() > deadline) {
      throw new UserError(
        'The text is saved, but QA has not checked it yet; see under Jobs that a worker is running, and try again.',
        'conflict',
      );
    }
    await sleep(POLL_MS);
  }
}
