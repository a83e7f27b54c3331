import type { Page } from '@/generated/prisma/client';
import type { Tx } from '@/server/database/client';

/** For any number of pages: Prisma's own lists end at 32,766. A skipped page loses its approval. */
export async function setStatus(tx: Tx, pages: readonly Pick<Page, 'id'>[], status: Page['status']): Promise<void> {
  if (pages.length === 0) return;
  await tx.$executeRaw`
    UPDATE pages SET status = ${status}::page_status,
      approved_revision_id = CASE WHEN ${status !== 'skipped'} THEN approved_revision_id END
    WHERE id = ANY(${pages.map(({ id }) => id)}::integer[])`;
}
