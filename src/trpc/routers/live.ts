import { visibleProjectIds } from '@/domain/access';
import { watchEvents } from '@/server/status/watch-events';
import { router, signedInProcedure } from '@/trpc/init';

export const liveRouter = router({
  changes: signedInProcedure.subscription(({ ctx, signal }) =>
    watchEvents(ctx.db, signal, visibleProjectIds(ctx.access)),
  ),
});
