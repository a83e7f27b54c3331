import { z } from 'zod';
import { previewChange } from '@/server/changes/preview-change';
import { transact } from '@/server/database/unit-of-work';
import { addLanguage } from '@/server/languages/add-language';
import { moveLanguage, removeLanguage } from '@/server/languages/arrange-languages';
import { languageSettingsSchema } from '@/server/languages/language-settings';
import { listLanguages } from '@/server/languages/list-languages';
import { updateLanguage } from '@/server/languages/update-language';
import { projectProcedure, router } from '@/trpc/init';
import { languageCode } from './review-inputs';

const language = z.object({ code: languageCode });
const withSettings = language.extend({ settings: languageSettingsSchema });

export const languagesRouter = router({
  list: projectProcedure.query(({ ctx, input }) => listLanguages(ctx.db, input.projectId)),
  previewAdd: projectProcedure
    .input(withSettings)
    .query(({ ctx, input }) => previewChange(ctx, input.projectId, (unit) => addLanguage(unit, input))),
  add: projectProcedure
    .input(withSettings)
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => addLanguage(unit, input))),
  update: projectProcedure
    .input(withSettings.extend({ sharesPolicy: z.boolean().optional() }))
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => updateLanguage(unit, input))),
  move: projectProcedure
    .input(language.extend({ by: z.int32() }))
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => moveLanguage(unit, input))),
  remove: projectProcedure
    .input(language)
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => removeLanguage(unit, input))),
});
