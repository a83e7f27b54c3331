import { z } from 'zod';
import { UserError } from '@/domain/errors';
import { hasRealModel } from '@/server/models/has-real-model';
import { requestCategories } from '@/server/planning/request-categories';
import { archiveProject, restoreProject } from '@/server/projects/archive-project';
import { createProject, newProjectSchema } from '@/server/projects/create-project';
import { deleteProject } from '@/server/projects/delete-project';
import { leaveDemo } from '@/server/projects/leave-demo';
import { projectChangesSchema, updateProject } from '@/server/projects/update-project';
import type { Runtime } from '@/server/runtime';
import { recentActivity } from '@/server/status/activity';
import { projectOverview } from '@/server/status/overview';
import { describeProject, listed, listProjects } from '@/server/status/projects';
import { projectProcedure, router, signedInProcedure } from '@/trpc/init';
import { estimateOf, perform } from '@/trpc/operations';

async function requireRealModel(runtime: Runtime): Promise<void> {
  if (!(await hasRealModel(runtime))) {
    throw new UserError('No model is connected; add a provider or set FORGE_MODEL, or use the demo model.');
  }
}

export const projectsRouter = router({
  list: signedInProcedure.query(({ ctx }) => listProjects(ctx.db, ctx.access)),
  bySlug: signedInProcedure
    .input(z.object({ slug: z.string() }))
    .query(({ ctx, input }) => describeProject(ctx.db, ctx.access, input.slug)),
  hasRealModel: signedInProcedure.query(({ ctx }) => hasRealModel(ctx.runtime)),
  overview: projectProcedure.query(({ ctx, input }) => projectOverview(ctx.runtime, input.projectId)),
  activity: projectProcedure.query(({ ctx, input }) => recentActivity(ctx.db, input.projectId)),

  create: signedInProcedure.input(newProjectSchema).mutation(async ({ ctx, input }) => {
    if (!input.usesDemoModel) await requireRealModel(ctx.runtime);
    const writesWithoutSources = input.writesWithoutSources ?? input.usesDemoModel;
    const project = await createProject(ctx.db, ctx.actor, { ...input, writesWithoutSources });
    // A real model starts only after its estimate, which the plan shows next.
    if (input.usesDemoModel)
      await perform({ ctx, input: { projectId: project.id, parentId: null } }, requestCategories);
    return listed(project);
  }),
  update: projectProcedure.input(projectChangesSchema).mutation((call) => perform(call, updateProject)),
  archive: projectProcedure.mutation((call) => perform(call, archiveProject)),
  restore: projectProcedure.mutation((call) => perform(call, restoreProject)),
  delete: projectProcedure
    .input(z.object({ confirmation: z.string().max(300), keepsCdnFiles: z.boolean().optional() }))
    .mutation(({ ctx, input }) => deleteProject(ctx.runtime, ctx.actor, input)),
  leaveDemo: {
    estimate: projectProcedure.query((call) => estimateOf(call, leaveDemo)),
    run: projectProcedure.mutation(async (call) => {
      await requireRealModel(call.ctx.runtime);
      await perform(call, leaveDemo);
    }),
  },
});
