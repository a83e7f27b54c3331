import { z } from 'zod';
import { listWebhooks, removeWebhook, saveWebhook, testWebhook, webhookSchema } from '@/server/notifications/webhooks';
import { id, projectProcedure, router } from '@/trpc/init';
import { perform } from '@/trpc/operations';

const onWebhook = projectProcedure.input(z.object({ id }));

export const notificationsRouter = router({
  list: projectProcedure.query(({ ctx, input }) => listWebhooks(ctx.db, input.projectId)),
  save: projectProcedure
    .input(webhookSchema)
    .mutation((call) => perform(call, (unit) => saveWebhook(unit, call.ctx.runtime.secret, call.input))),
  remove: onWebhook.mutation((call) => perform(call, removeWebhook)),
  test: onWebhook.mutation(({ ctx, input }) => testWebhook(ctx.runtime, input)),
});
