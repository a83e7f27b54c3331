import { listCategoryChoices } from '@/server/articles/list-category-choices';
import { projectProcedure, router } from '@/trpc/init';

export const articlesRouter = router({
  categories: projectProcedure.query(({ ctx, input }) => listCategoryChoices(ctx.db, input.projectId)),
});
