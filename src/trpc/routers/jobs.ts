import { z } from 'zod';
import { JOB_VIEWS, PERIOD_NAMES, STAGE_NAMES } from '@/domain/job-filters';
import { cancelJobs } from '@/server/queue/cancel-jobs';
import { setQueuePaused } from '@/server/queue/pause-queue';
import { queueRetries } from '@/server/queue/retry-jobs';
import { listJobs } from '@/server/status/list-jobs';
import { queueStatus } from '@/server/status/queue-status';
import { stageHistory, stageStatistics } from '@/server/status/stage-statistics';
import { projectProcedure, router, signedInProcedure } from '@/trpc/init';
import { languageCode, typed } from '@/trpc/inputs';
import { estimateOf, perform } from '@/trpc/operations';

const jobId = z.int().positive();
const jobIds = z.array(jobId).max(1000);
const filter = z.object({
  view: z.enum(JOB_VIEWS),
  stage: z.enum(STAGE_NAMES).nullish(),
  language: languageCode.nullish(),
  code: typed('cause', 200).nullish(),
  after: jobId.nullish(),
});
const selection = z.object({ jobIds: jobIds.optional(), code: typed('cause', 200).optional() });

export const jobsRouter = router({
  list: projectProcedure.input(filter).query(({ ctx, input }) => listJobs(ctx.db, input)),
  queue: projectProcedure.query(({ ctx, input }) => queueStatus(ctx.runtime, input.projectId)),
  statistics: projectProcedure
    .input(z.object({ period: z.enum(PERIOD_NAMES) }))
    .query(({ ctx, input }) => stageStatistics(ctx.db, input)),
  history: projectProcedure
    .input(z.object({ period: z.enum(PERIOD_NAMES), stage: z.enum(STAGE_NAMES) }))
    .query(({ ctx, input }) => stageHistory(ctx.db, input)),
  retry: {
    estimate: projectProcedure.input(selection).query((call) => estimateOf(call, queueRetries)),
    run: projectProcedure.input(selection).mutation((call) => perform(call, queueRetries)),
  },
  cancel: projectProcedure.input(z.object({ jobIds })).mutation((call) => perform(call, cancelJobs)),
  setPaused: signedInProcedure
    .input(z.object({ paused: z.boolean() }))
    .mutation(({ ctx, input }) => setQueuePaused(ctx.db, ctx.actor, input.paused)),
});
