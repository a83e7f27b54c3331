import { z } from 'zod';
import { SPAN_NAMES } from '@/domain/machines';
import { machineHistory } from '@/server/system/machines';
import { systemStatus } from '@/server/system/system-status';
import { router, signedInProcedure } from '@/trpc/init';

export const systemRouter = router({
  status: signedInProcedure.query(({ ctx }) => systemStatus(ctx.runtime)),
  history: signedInProcedure
    .input(z.object({ span: z.enum(SPAN_NAMES) }))
    .query(({ ctx, input }) => machineHistory(ctx.db, input.span)),
});
