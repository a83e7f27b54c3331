import { z } from 'zod';
import { addCategory } from '@/server/planning/add-category';
import { approveCategories } from '@/server/planning/approve-categories';
import { categoryTextSchema } from '@/server/planning/category';
import { listOpenCategories } from '@/server/planning/list-open-categories';
import { listProposals, MOST_DECIDED } from '@/server/planning/list-proposals';
import { mergeCategories } from '@/server/planning/merge-categories';
import { moveCategories } from '@/server/planning/move-categories';
import { rejectCategories } from '@/server/planning/reject-categories';
import { renameCategory } from '@/server/planning/rename-category';
import { requestCategories } from '@/server/planning/request-categories';
import { planColumns } from '@/server/status/plan-columns';
import { id, projectProcedure, router } from '@/trpc/init';
import { examples, typed } from '@/trpc/inputs';
import { estimateOf, perform } from '@/trpc/operations';

const onParent = projectProcedure.input(z.object({ parentId: id.nullable() }));
const onSelection = projectProcedure.input(z.object({ categoryIds: z.array(id).max(MOST_DECIDED) }));
const proposing = onParent.input(examples);
const renaming = projectProcedure.input(categoryTextSchema.extend({ categoryId: id }));

export const planRouter = router({
  columns: projectProcedure
    .input(z.object({ l1: id.nullish(), l2: id.nullish() }))
    .query(({ ctx, input }) => planColumns(ctx.db, input)),
  categories: projectProcedure
    .input(z.object({ level: z.int().min(1).max(3), text: typed('search', 200) }))
    .query(({ ctx, input }) => listOpenCategories(ctx.db, input)),
  proposals: projectProcedure
    .input(z.object({ categoryId: id.optional() }))
    .query(({ ctx, input }) => listProposals(ctx.db, input)),
  move: onSelection.input(z.object({ parentId: id })).mutation((call) => perform(call, moveCategories)),
  merge: projectProcedure
    .input(z.object({ categoryId: id, intoId: id }))
    .mutation((call) => perform(call, mergeCategories)),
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
    estimate: proposing.query((call) => estimateOf(call, requestCategories)),
    run: proposing.mutation((call) => perform(call, requestCategories)),
  },
});
