import { z } from 'zod';
import { TEMPLATE_KEYS } from '@/domain/writing/article-templates';
import { bannedPhrasesSchema, instructionsSchema } from '@/domain/writing/house-input';
import { PROMPT_STAGES } from '@/domain/writing/stages';
import { loadBannedPhrases, saveBannedPhrases } from '@/server/writing/banned-phrases';
import { chooseTemplate, listCategoryTemplates } from '@/server/writing/category-templates';
import { listPromptVersions } from '@/server/writing/list-prompt-versions';
import { previewRequest } from '@/server/writing/preview-request';
import { savePrompt } from '@/server/writing/save-prompt';
import { id, projectProcedure, router } from '@/trpc/init';

const stageProcedure = projectProcedure.input(z.object({ stage: z.enum(PROMPT_STAGES) }));

export const writingRouter = router({
  versions: stageProcedure.query(({ ctx, input }) => listPromptVersions(ctx.db, input.projectId, input.stage)),
  preview: stageProcedure
    .input(z.object({ body: instructionsSchema.optional() }))
    .query(({ ctx, input }) => previewRequest(ctx.db, input.projectId, input.stage, input.body)),
  savePrompt: stageProcedure
    .input(z.object({ body: instructionsSchema.nullable(), baseVersion: z.int32().nonnegative() }))
    .mutation(({ ctx, input }) => savePrompt(ctx.db, ctx.actor, input)),

  bannedPhrases: projectProcedure.query(({ ctx, input }) => loadBannedPhrases(ctx.db, input.projectId)),
  saveBannedPhrases: projectProcedure
    .input(z.object({ phrases: bannedPhrasesSchema.nullable() }))
    .mutation(({ ctx, input }) => saveBannedPhrases(ctx.db, ctx.actor, input.projectId, input.phrases)),

  categoryTemplates: projectProcedure.query(({ ctx, input }) => listCategoryTemplates(ctx.db, input.projectId)),
  chooseTemplate: projectProcedure
    .input(z.object({ categoryId: id, template: z.enum(TEMPLATE_KEYS).nullable() }))
    .mutation(({ ctx, input }) => chooseTemplate(ctx.db, ctx.actor, input)),
});
