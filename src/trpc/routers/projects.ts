import { z } from 'zod';
import { ACTIVITY_KIND_NAMES } from '@/domain/activity';
import { UserError } from '@/domain/errors';
import { hasRealModel } from '@/server/models/has-real-model';
import { requestCategories } from '@/server/planning/request-categories';
import { archiveProject, restoreProject } from '@/server/projects/archive-project';
import { createProject, newProjectSchema } from '@/server/projects/create-project';
import { deleteProject } from '@/server/projects/delete-project';
import { leaveDemo } from '@/server/projects/leave-demo';
import { projectChangesSchema, updateProject } from '@/server/projects/update-project';
import type { Runtime } from '@/server/runtime';
import { listActivity, listActors, listDeeds } from '@/server/status/activity';
import { projectOverview } from '@/server/status/overview';
import { describeProject, listed, listProjects } from '@/server/status/projects';
import { throughput } from '@/server/status/throughput';
import { projectProcedure, router, signedInProcedure } from '@/trpc/init';
import { day, pageNumber, typed } from '@/trpc/inputs';
import { estimateOf, perform } from '@/trpc/operations';

const activityFilter = z.object({
  person: typed('name', 300).nullish(),
  kind: z.enum(ACTIVITY_KIND_NAMES).nullish(),
  from: day.nullish(),
  to: day.nullish(),
  page: pageNumber,
  pageSize: z.int().min(1).max(100).default(50),
});
const eventId = z.int().positive();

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
  overview: projectProcedure.query(({ ctx, input }) =>
    projectOverview(ctx.runtime, { ...input, access: ctx.access, personId: ctx.actor.id }),
  ),
  throughput: projectProcedure.query(({ ctx, input }) => throughput(ctx.db, input.projectId)),
  activity: projectProcedure.input(activityFilter).query(({ ctx, input }) => listActivity(ctx.db, ctx.access, input)),
  deeds: projectProcedure
    .input(z.object({ id: eventId, firstId: eventId }))
    .query(({ ctx, input }) => listDeeds(ctx.db, ctx.access, input)),
  actors: projectProcedure.query(({ ctx, input }) => listActors(ctx.db, ctx.access, input.projectId)),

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
