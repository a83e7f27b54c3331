import { z } from 'zod';
import { languagesOf } from '@/domain/access';
import { requestRegeneration } from '@/server/content/request-regeneration';
import { resolvePageConflicts } from '@/server/content/resolve-page-conflicts';
import { restoreRevision } from '@/server/content/restore-revision';
import { approveChanges } from '@/server/review/approve-changes';
import { assignReviews, mayReview } from '@/server/review/assign-reviews';
import { addComment, setCommentResolved } from '@/server/review/comments';
import { approveRevisions, rejectRevisions } from '@/server/review/decide-revisions';
import { compareRevision, listHistory } from '@/server/review/history';
import { findNextInQueue, listQueue } from '@/server/review/list-queue';
import { loadStamp, loadWorkspace } from '@/server/review/load-workspace';
import { queueFilterSchema } from '@/server/review/queue-filter';
import { previewBlock, previewPage } from '@/server/review/render-preview';
import { resolveAllConflicts } from '@/server/review/resolve-all-conflicts';
import { saveTyping } from '@/server/review/save-typing';
import { waitForQa } from '@/server/review/wait-for-qa';
import { id, projectProcedure, router } from '@/trpc/init';
import { blockId, blockText, decision, edits, filled, ids, ofPage, ofRevision, pageNumber, typed } from '@/trpc/inputs';
import { perform, previewOf } from '@/trpc/operations';

const keep = z.enum(['current', 'proposal']);
const resolution = z.union([
  z.object({ blockId, keep }),
  z.object({ blockId, keep: z.literal('merged'), text: blockText }),
]);
const regeneration = ofRevision.extend({
  blockIds: z.array(blockId).optional(),
  instruction: typed('instruction', 2000),
});

/** Each decision first waits for the QA of its revisions. */
const decisionProcedure = projectProcedure.input(decision).use(async ({ ctx, input, next }) => {
  await waitForQa(ctx.db, input);
  return next();
});

export const reviewRouter = router({
  queue: projectProcedure
    .input(queueFilterSchema.extend({ page: pageNumber }))
    .query(({ ctx, input }) =>
      listQueue(ctx.db, { ...input, personId: ctx.actor.id, ownLanguages: languagesOf(ctx.access, input.projectId) }),
    ),
  next: projectProcedure.input(queueFilterSchema.extend(ofPage.shape)).query(({ ctx, input }) =>
    findNextInQueue(ctx.db, {
      ...input,
      personId: ctx.actor.id,
      ownLanguages: languagesOf(ctx.access, input.projectId),
    }),
  ),
  people: projectProcedure.query(({ ctx, input }) =>
    ctx.db.user.findMany({
      where: mayReview(input.projectId),
      select: { id: true, name: true },
      orderBy: { name: 'asc' },
    }),
  ),
  assign: projectProcedure
    .input(z.object({ pageIds: ids, assigneeId: typed('person’s id', 100).nullable() }))
    .mutation((call) => perform(call, assignReviews)),

  previewApproval: decisionProcedure.query((call) => previewOf(call, approveRevisions)),
  approve: decisionProcedure.mutation((call) => perform(call, approveRevisions)),
  previewChangesApproval: decisionProcedure.query((call) => previewOf(call, approveChanges)),
  approveChanges: decisionProcedure.mutation((call) => perform(call, approveChanges)),
  reject: decisionProcedure
    .input(z.object({ reason: filled('reason', 2000) }))
    .mutation((call) => perform(call, rejectRevisions)),
  resolveAll: projectProcedure.input(decision.extend({ keep })).mutation((call) => perform(call, resolveAllConflicts)),

  workspace: projectProcedure
    .input(ofPage.extend({ revisionId: id.optional() }))
    .query(({ ctx, input }) =>
      loadWorkspace(ctx.db, { ...input, ownLanguages: languagesOf(ctx.access, input.projectId) }),
    ),
  stamp: projectProcedure.input(ofPage).query(({ ctx, input }) => loadStamp(ctx.db, input)),
  previewBlock: projectProcedure
    .input(ofRevision.extend({ blockId, text: blockText }))
    .query(({ ctx, input }) => previewBlock(ctx.db, input)),
  previewPage: projectProcedure.input(edits).query(({ ctx, input }) => previewPage(ctx.db, input)),
  save: projectProcedure.input(edits).mutation((call) => perform(call, saveTyping)),
  resolve: projectProcedure
    .input(ofRevision.extend({ resolutions: z.union([z.array(resolution), z.object({ keep })]) }))
    .mutation((call) => perform(call, resolvePageConflicts)),
  previewRegeneration: projectProcedure.input(regeneration).query((call) => previewOf(call, requestRegeneration)),
  regenerate: projectProcedure.input(regeneration).mutation((call) => perform(call, requestRegeneration)),

  history: projectProcedure.input(ofPage).query(({ ctx, input }) => listHistory(ctx.db, input)),
  compare: projectProcedure
    .input(ofRevision.extend({ against: z.enum(['previous', 'newest']) }))
    .query(({ ctx, input }) => compareRevision(ctx.db, input)),
  previewRestore: projectProcedure.input(ofRevision).query((call) => previewOf(call, restoreRevision)),
  restore: projectProcedure.input(ofRevision).mutation((call) => perform(call, restoreRevision)),

  comment: projectProcedure
    .input(ofPage.extend({ blockId: blockId.nullable(), body: filled('comment', 4000) }))
    .mutation((call) => perform(call, addComment)),
  resolveComment: projectProcedure
    .input(ofPage.extend({ commentId: id, resolved: z.boolean() }))
    .mutation((call) => perform(call, setCommentResolved)),
});
