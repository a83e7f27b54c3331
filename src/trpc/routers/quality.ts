import { z } from 'zod';
import { QUALITY_PERIOD_NAMES } from '@/domain/qa/quality-filter';
import { describeJudge, judgeSettingsSchema, saveJudgeSettings } from '@/server/qa/judge-settings';
import { qualityStatistics } from '@/server/qa/quality-statistics';
import { projectProcedure, router } from '@/trpc/init';
import { languageCode, typed } from '@/trpc/inputs';

const filter = z.object({
  period: z.enum(QUALITY_PERIOD_NAMES),
  language: languageCode.nullish(),
  model: typed('model', 300).nullish(),
});

export const qualityRouter = router({
  statistics: projectProcedure.input(filter).query(({ ctx, input }) => qualityStatistics(ctx.db, input)),
  judge: projectProcedure.query(({ ctx, input }) => describeJudge(ctx.runtime, input.projectId)),
  saveJudge: projectProcedure
    .input(judgeSettingsSchema)
    .mutation(({ ctx, input }) => saveJudgeSettings(ctx.db, ctx.actor, input)),
});
