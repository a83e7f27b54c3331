import { z } from 'zod';
import { listProviders } from '@/server/models/list-providers';
import { makeDefaultProvider, removeProvider, resumeProvider } from '@/server/models/manage-providers';
import { listPrices, priceSchema, savePrice } from '@/server/models/prices';
import { providerSchema, saveProvider } from '@/server/models/save-provider';
import { testProvider } from '@/server/models/test-provider';
import { id, router, signedInProcedure } from '@/trpc/init';

const byId = signedInProcedure.input(z.object({ id }));
const byRef = signedInProcedure.input(z.object({ ref: z.string() }));

export const providersRouter = router({
  list: signedInProcedure.query(({ ctx }) => listProviders(ctx.runtime)),
  save: signedInProcedure
    .input(providerSchema)
    .mutation(({ ctx, input }) => saveProvider(ctx.runtime, ctx.actor, input)),
  remove: byId.mutation(({ ctx, input }) => removeProvider(ctx.runtime, ctx.actor, input.id)),
  makeDefault: byId.mutation(({ ctx, input }) => makeDefaultProvider(ctx.runtime, ctx.actor, input.id)),
  test: byRef.mutation(({ ctx, input }) => testProvider(ctx.runtime, ctx.actor, input.ref)),
  resume: byRef.mutation(({ ctx, input }) => resumeProvider(ctx.runtime, ctx.actor, input.ref)),
  prices: signedInProcedure.query(({ ctx }) => listPrices(ctx.runtime)),
  savePrice: signedInProcedure.input(priceSchema).mutation(({ ctx, input }) => savePrice(ctx.db, ctx.actor, input)),
});
