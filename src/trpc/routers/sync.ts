import { z } from 'zod';
import { connectionSettings } from '@/domain/sync/connections';
import { addConnection } from '@/server/sync/add-connection';
import { changeConnection, chooseLayout, renewWebhookSecret } from '@/server/sync/change-connection';
import { listConnections } from '@/server/sync/list-connections';
import { listSyncs } from '@/server/sync/list-syncs';
import { removeConnection } from '@/server/sync/remove-connection';
import { REQUESTS, requestSync } from '@/server/sync/request-sync';
import { settleTerms } from '@/server/sync/settle-terms';
import { id, projectProcedure, router } from '@/trpc/init';
import { perform } from '@/trpc/operations';

const connectionProcedure = projectProcedure.input(z.object({ connectionId: id }));
const secret = z.string().max(4000).optional();
const text = z.string().max(500);
const layout = z.object({ contentFolder: text.nullable(), stringFiles: z.array(text).max(50) });
const options = z.object({ user: text, writes: text, status: text, languages: z.array(text).max(200) }).partial();

export const syncRouter = router({
  connections: projectProcedure.query(({ ctx, input }) => listConnections(ctx.runtime, input.projectId)),
  history: projectProcedure
    .input(z.object({ before: id.nullish() }))
    .query(({ ctx, input }) => listSyncs(ctx.db, input)),
  connect: projectProcedure
    .input(z.object({ settings: connectionSettings, secret }))
    .mutation(({ ctx, input }) => perform({ ctx, input }, (unit) => addConnection(unit, ctx.runtime, input))),
  change: connectionProcedure
    .input(z.object({ options: options.optional(), secret, isPaused: z.boolean().optional() }))
    .mutation(({ ctx, input }) => perform({ ctx, input }, (unit) => changeConnection(unit, ctx.runtime, input))),
  chooseLayout: connectionProcedure.input(z.object({ layout })).mutation((call) => perform(call, chooseLayout)),
  renewWebhookSecret: connectionProcedure.mutation(({ ctx, input }) =>
    perform({ ctx, input }, (unit) => renewWebhookSecret(unit, ctx.runtime, input)),
  ),
  request: connectionProcedure
    .input(z.object({ request: z.enum(REQUESTS).exclude(['cdn_cleanup']) }))
    .mutation((call) => perform(call, requestSync)),
  cleanUp: connectionProcedure.mutation(({ ctx, input }) =>
    perform({ ctx, input }, (unit) => requestSync(unit, { ...input, request: 'cdn_cleanup' })),
  ),
  settleTerms: connectionProcedure
    .input(z.object({ accepted: z.array(text).max(100) }))
    .mutation(({ ctx, input }) => settleTerms(ctx.db, ctx.actor, input)),
  disconnect: connectionProcedure.mutation(({ ctx, input }) =>
    perform({ ctx, input }, (unit) => removeConnection(unit, ctx.runtime, input)),
  ),
});
