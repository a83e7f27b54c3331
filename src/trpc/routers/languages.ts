import { z } from 'zod';
import { addLanguage } from '@/server/languages/add-language';
import { moveLanguage, removeLanguage } from '@/server/languages/arrange-languages';
import { languageSettingsSchema } from '@/server/languages/language-settings';
import { listLanguages } from '@/server/languages/list-languages';
import { updateLanguage } from '@/server/languages/update-language';
import { projectProcedure, router } from '@/trpc/init';
import { languageCode } from '@/trpc/inputs';
import { perform, previewOf } from '@/trpc/operations';

const language = z.object({ code: languageCode });
const withSettings = language.extend({ settings: languageSettingsSchema });

export const languagesRouter = router({
  list: projectProcedure.query(({ ctx, input }) => listLanguages(ctx.db, input.projectId)),
  previewAdd: projectProcedure.input(withSettings).query((call) => previewOf(call, addLanguage)),
  add: projectProcedure.input(withSettings).mutation((call) => perform(call, addLanguage)),
  update: projectProcedure
    .input(withSettings.extend({ sharesPolicy: z.boolean().optional() }))
    .mutation((call) => perform(call, updateLanguage)),
  move: projectProcedure.input(language.extend({ by: z.int32() })).mutation((call) => perform(call, moveLanguage)),
  remove: projectProcedure.input(language).mutation((call) => perform(call, removeLanguage)),
});
