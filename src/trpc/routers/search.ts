import { z } from 'zod';
import { searchProject } from '@/server/search/search-project';
import { projectProcedure, router } from '@/trpc/init';
import { typed } from '@/trpc/inputs';

export const searchRouter = router({
  everything: projectProcedure
    .input(z.object({ text: typed('search', 200) }))
    .query(({ ctx, input }) => searchProject(ctx.db, ctx.access, input)),
});
