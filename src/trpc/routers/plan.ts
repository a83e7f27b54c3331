import { z } from 'zod';
import { addCategory } from '@/server/planning/add-category';
import { approveCategories } from '@/server/planning/approve-categories';
import { categoryTextSchema } from '@/server/planning/category';
import { rejectCategories } from '@/server/planning/reject-categories';
import { renameCategory } from '@/server/planning/rename-category';
import { requestCategories } from '@/server/planning/request-categories';
import { planColumns } from '@/server/status/plan-columns';
import { id, projectProcedure, router } from '@/trpc/init';
import { estimateOf, perform } from '@/trpc/operations';

const onParent = projectProcedure.input(z.object({ parentId: id.nullable() }));
const onSelection = projectProcedure.input(z.object({ categoryIds: z.array(id).max(5000) }));
const renaming = projectProcedure.input(categoryTextSchema.extend({ categoryId: id }));

export const planRouter = router({
  columns: projectProcedure
    .input(z.object({ l1: id.nullish(), l2: id.nullish() }))
    .query(({ ctx, input }) => planColumns(ctx.db, input)),
  add: onParent.input(categoryTextSchema).mutation((call) => perform(call, addCategory)),
  reject: onSelection.mutation((call) => perform(call, rejectCategories)),
  approve: {
    estimate: onSelection.query((call) => estimateOf(call, approveCategories)),
    run: onSelection.mutation((call) => perform(call, approveCategories)),
  },
  rename: {
    estimate: renaming.query((call) => estimateOf(call, renameCategory)),
    run: renaming.mutation((call) => perform(call, renameCategory)),
  },
  propose: {
    estimate: onParent.query((call) => estimateOf(call, requestCategories)),
    run: onParent.mutation((call) => perform(call, requestCategories)),
  },
});
