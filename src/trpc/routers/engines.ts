import { z } from 'zod';
import { MAX_TERM_LENGTH } from '@/domain/glossary/term';
import { webAddress } from '@/domain/sources/address';
import { deeplSchema, describeDeepl, disconnectDeepl, saveDeepl } from '@/server/context/deepl-settings';
import { describeAnalysis, requestAnalysis, settleProposal } from '@/server/context/site-analysis';
import { projectChangesSchema } from '@/server/projects/update-project';
import { projectProcedure, router } from '@/trpc/init';
import { perform } from '@/trpc/operations';

export const enginesRouter = router({
  deepl: projectProcedure.query(({ ctx, input }) => describeDeepl(ctx.db, input.projectId)),
  saveDeepl: projectProcedure
    .input(deeplSchema)
    .mutation(({ ctx, input }) => perform({ ctx, input: { ...input, secret: ctx.runtime.secret } }, saveDeepl)),
  disconnectDeepl: projectProcedure.mutation((call) => perform(call, disconnectDeepl)),
  analysis: projectProcedure.query(({ ctx, input }) => describeAnalysis(ctx.db, input.projectId)),
  analyse: projectProcedure.input(z.object({ url: webAddress })).mutation((call) => perform(call, requestAnalysis)),
  settleProposal: projectProcedure
    .input(
      z.object({ brief: projectChangesSchema.shape.brief, terms: z.array(z.string().max(MAX_TERM_LENGTH)).max(100) }),
    )
    .mutation(({ ctx, input }) => settleProposal(ctx.db, ctx.actor, input)),
});
