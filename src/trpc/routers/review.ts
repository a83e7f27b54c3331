import { z } from 'zod';
import { languagesOf } from '@/domain/access';
import { previewChange } from '@/server/changes/preview-change';
import { requestRegeneration } from '@/server/content/request-regeneration';
import { resolvePageConflicts } from '@/server/content/resolve-page-conflicts';
import { restoreRevision } from '@/server/content/restore-revision';
import { transact } from '@/server/database/unit-of-work';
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
import {
  blockId,
  blockText,
  decision,
  edits,
  filled,
  ids,
  ofPage,
  ofRevision,
  pageNumber,
  typed,
} from './review-inputs';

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
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => assignReviews(unit, input))),

  previewApproval: decisionProcedure.query(({ ctx, input }) =>
    previewChange(ctx, input.projectId, (unit) => approveRevisions(unit, input)),
  ),
  approve: decisionProcedure.mutation(({ ctx, input }) =>
    transact(ctx.db, ctx.actor, (unit) => approveRevisions(unit, input)),
  ),
  previewChangesApproval: decisionProcedure.query(({ ctx, input }) =>
    previewChange(ctx, input.projectId, (unit) => approveChanges(unit, input)),
  ),
  approveChanges: decisionProcedure.mutation(({ ctx, input }) =>
    transact(ctx.db, ctx.actor, (unit) => approveChanges(unit, input)),
  ),
  reject: decisionProcedure
    .input(z.object({ reason: filled('reason', 2000) }))
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => rejectRevisions(unit, input))),
  resolveAll: projectProcedure
    .input(decision.extend({ keep }))
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => resolveAllConflicts(unit, input))),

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
  save: projectProcedure
    .input(edits)
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => saveTyping(unit, input))),
  resolve: projectProcedure
    .input(ofRevision.extend({ resolutions: z.union([z.array(resolution), z.object({ keep })]) }))
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => resolvePageConflicts(unit, input))),
  previewRegeneration: projectProcedure
    .input(regeneration)
    .query(({ ctx, input }) => previewChange(ctx, input.projectId, (unit) => requestRegeneration(unit, input))),
  regenerate: projectProcedure
    .input(regeneration)
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => requestRegeneration(unit, input))),

  history: projectProcedure.input(ofPage).query(({ ctx, input }) => listHistory(ctx.db, input)),
  compare: projectProcedure
    .input(ofRevision.extend({ against: z.enum(['previous', 'newest']) }))
    .query(({ ctx, input }) => compareRevision(ctx.db, input)),
  previewRestore: projectProcedure
    .input(ofRevision)
    .query(({ ctx, input }) => previewChange(ctx, input.projectId, (unit) => restoreRevision(unit, input))),
  restore: projectProcedure
    .input(ofRevision)
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => restoreRevision(unit, input))),

  comment: projectProcedure
    .input(ofPage.extend({ blockId: blockId.nullable(), body: filled('comment', 4000) }))
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => addComment(unit, input))),
  resolveComment: projectProcedure
    .input(ofPage.extend({ commentId: id, resolved: z.boolean() }))
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => setCommentResolved(unit, input))),
});
