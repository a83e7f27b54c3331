import { nameOf } from '@/domain/actor';
import type { ReviewItem } from '@/generated/prisma/client';
import type { Unit } from '@/server/database/unit-of-work';
import { reconsiderBatches } from './sample-batches';

/** Ends the pending review of some pages, and returns the items that were ended. */
export async function closeReviewItems(
  unit: Unit,
  pageIds: number[],
  status: 'approved' | 'rejected' | 'superseded',
  note?: string,
): Promise<ReviewItem[]> {
  const items = await unit.tx.reviewItem.updateManyAndReturn({
    where: { pageId: { in: pageIds }, status: 'pending' },
    data: { status, note, decidedBy: nameOf(unit.actor), decidedAt: new Date() },
  });
  await reconsiderBatches(
    unit,
    items.flatMap(({ reason, batch }) => (reason === 'sample' && batch ? batch : [])),
  );
  return items;
}
