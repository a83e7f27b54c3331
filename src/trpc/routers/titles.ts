import { z } from 'zod';
import { addTitle, addTitles, titleSchema } from '@/server/planning/add-title';
import { approveTitles } from '@/server/planning/approve-titles';
import { MOST_DECIDED } from '@/server/planning/list-proposals';
import { rejectTitles } from '@/server/planning/reject-titles';
import { renameTitles } from '@/server/planning/rename-titles';
import { requestTitles } from '@/server/planning/request-titles';
import { titleBatches } from '@/server/status/title-batches';
import { id, projectProcedure, router } from '@/trpc/init';
import { examples, MOST_AT_ONCE } from '@/trpc/inputs';
import { estimateOf, perform } from '@/trpc/operations';

const onCategory = projectProcedure.input(z.object({ categoryId: id }));
const onSelection = projectProcedure.input(z.object({ masterIds: z.array(id).max(MOST_DECIDED) }));
const proposing = onCategory.input(examples);
const rewording = z.object({ masterId: id, title: titleSchema });
const TOO_MANY = `Send at most ${MOST_AT_ONCE.toLocaleString('en')} titles at once.`;

export const titlesRouter = router({
  batches: projectProcedure
    .input(z.object({ categoryId: id.nullish() }))
    .query(({ ctx, input }) => titleBatches(ctx.db, input)),
  add: onCategory.input(z.object({ title: titleSchema })).mutation((call) => perform(call, addTitle)),
  addMany: onCategory
    .input(z.object({ titles: z.array(titleSchema).min(1, 'Type a title.').max(MOST_AT_ONCE, TOO_MANY) }))
    .mutation((call) => perform(call, addTitles)),
  rename: projectProcedure
    .input(rewording)
    .mutation(({ ctx, input }) => perform({ ctx, input: { ...input, titles: [input] } }, renameTitles)),
  renameMany: projectProcedure
    .input(z.object({ titles: z.array(rewording).max(MOST_AT_ONCE, TOO_MANY) }))
    .mutation((call) => perform(call, renameTitles)),
  reject: onSelection.mutation((call) => perform(call, rejectTitles)),
  approve: {
    estimate: onSelection.query((call) => estimateOf(call, approveTitles)),
    run: onSelection.mutation((call) => perform(call, approveTitles)),
  },
  propose: {
    estimate: proposing.query((call) => estimateOf(call, requestTitles)),
    run: proposing.mutation((call) => perform(call, requestTitles)),
  },
});
