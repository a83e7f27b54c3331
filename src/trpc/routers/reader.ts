import { z } from 'zod';
import { documentFilterSchema } from '@/server/library/document-filter';
import { addComment, commentBodySchema, removeComment } from '@/server/reader/comments';
import { listChannels, setFollowed } from '@/server/reader/follows';
import { markAllRead, markDocument } from '@/server/reader/marks';
import { id, projectProcedure, router } from '@/trpc/init';

export const readerRouter = router({
  channels: projectProcedure.query(({ ctx, input }) => listChannels(ctx.db, { ...input, userId: ctx.actor.id })),
  follow: projectProcedure
    .input(z.object({ kind: z.enum(['source', 'topic']), id, isFollowed: z.boolean() }))
    .mutation(({ ctx, input }) => setFollowed(ctx.db, { ...input, userId: ctx.actor.id })),
  mark: projectProcedure
    .input(z.object({ documentId: id, isRead: z.boolean().optional(), isBookmarked: z.boolean().optional() }))
    .mutation(({ ctx, input }) => markDocument(ctx.db, { ...input, userId: ctx.actor.id })),
  markAllRead: projectProcedure
    .input(documentFilterSchema.pick({ sourceId: true, categoryId: true }))
    .mutation(({ ctx, input }) => markAllRead(ctx.db, { ...input, userId: ctx.actor.id })),
  comment: projectProcedure
    .input(z.object({ documentId: id, body: commentBodySchema }))
    .mutation(({ ctx, input }) => addComment(ctx.db, ctx.actor, input)),
  removeComment: projectProcedure
    .input(z.object({ documentId: id, commentId: id }))
    .mutation(({ ctx, input }) => removeComment(ctx.db, ctx.actor, input)),
});
