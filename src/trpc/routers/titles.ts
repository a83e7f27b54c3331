import { z } from 'zod';
import { addTitle, titleSchema } from '@/server/planning/add-title';
import { approveTitles } from '@/server/planning/approve-titles';
import { rejectTitles } from '@/server/planning/reject-titles';
import { renameTitle } from '@/server/planning/rename-title';
import { requestTitles } from '@/server/planning/request-titles';
import { titleBatches } from '@/server/status/title-batches';
import { id, projectProcedure, router } from '@/trpc/init';
import { estimateOf, perform } from '@/trpc/operations';

const onCategory = projectProcedure.input(z.object({ categoryId: id }));
const onSelection = projectProcedure.input(z.object({ masterIds: z.array(id).max(5000) }));

export const titlesRouter = router({
  batches: projectProcedure
    .input(z.object({ categoryId: id.nullish() }))
    .query(({ ctx, input }) => titleBatches(ctx.db, input)),
  add: onCategory.input(z.object({ title: titleSchema })).mutation((call) => perform(call, addTitle)),
  rename: projectProcedure
    .input(z.object({ masterId: id, title: titleSchema }))
    .mutation((call) => perform(call, renameTitle)),
  reject: onSelection.mutation((call) => perform(call, rejectTitles)),
  approve: {
    estimate: onSelection.query((call) => estimateOf(call, approveTitles)),
    run: onSelection.mutation((call) => perform(call, approveTitles)),
  },
  propose: {
    estimate: onCategory.query((call) => estimateOf(call, requestTitles)),
    run: onCategory.mutation((call) => perform(call, requestTitles)),
  },
});
