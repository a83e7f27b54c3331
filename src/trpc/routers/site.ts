import { z } from 'zod';
import { WORD_NAMES } from '@/domain/site/theme/words';
import { loadSiteSettings } from '@/server/publishing/settings/load-site-settings';
import { plainPageSchema, removePlainPage, savePlainPage } from '@/server/publishing/settings/plain-pages';
import { saveSiteSettings, siteChangesSchema } from '@/server/publishing/settings/save-site-settings';
import { saveTheme, saveWords } from '@/server/publishing/settings/save-theme';
import { projectProcedure, router } from '@/trpc/init';
import { perform } from '@/trpc/operations';

const text = z.string();
const theme = z
  .object({
    name: text,
    logo: text.nullable(),
    accent: text,
    darkAccent: text,
    css: text,
    head: text,
    labelsMachineText: z.boolean(),
  })
  .partial();

export const siteRouter = router({
  settings: projectProcedure.query(({ ctx, input }) => loadSiteSettings(ctx.db, input.projectId)),
  save: projectProcedure.input(siteChangesSchema).mutation((call) => perform(call, saveSiteSettings)),
  saveTheme: projectProcedure.input(z.object({ theme })).mutation((call) => perform(call, saveTheme)),
  saveWords: projectProcedure
    .input(z.object({ language: text, words: z.partialRecord(z.enum(WORD_NAMES), text) }))
    .mutation((call) => perform(call, saveWords)),
  savePlainPage: projectProcedure.input(plainPageSchema).mutation((call) => perform(call, savePlainPage)),
  removePlainPage: projectProcedure
    .input(z.object({ name: text, language: text }))
    .mutation((call) => perform(call, removePlainPage)),
});
