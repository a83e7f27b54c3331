import { z } from 'zod';
import { describeProject, listProjects } from '@/server/status/projects';
import { router, signedInProcedure } from '@/trpc/init';

export const projectsRouter = router({
  list: signedInProcedure.query(({ ctx }) => listProjects(ctx.db)),
  bySlug: signedInProcedure
    .input(z.object({ slug: z.string() }))
    .query(({ ctx, input }) => describeProject(ctx.db, input.slug)),
});
