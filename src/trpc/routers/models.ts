import { listNotices } from '@/server/models/list-notices';
import { describeProjectModels, projectModelsSchema, saveProjectModels } from '@/server/models/project-models';
import { projectProcedure, router } from '@/trpc/init';

export const modelsRouter = router({
  get: projectProcedure.query(({ ctx, input }) => describeProjectModels(ctx.runtime, input.projectId)),
  save: projectProcedure
    .input(projectModelsSchema)
    .mutation(({ ctx, input }) => saveProjectModels(ctx.runtime, ctx.actor, input.projectId, input)),
  notices: projectProcedure.query(({ ctx, input }) => listNotices(ctx.runtime, input.projectId)),
});
