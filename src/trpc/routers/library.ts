import { z } from 'zod';
import { REPORT_DAYS } from '@/domain/sources/vocabulary';
import { acceptDocument } from '@/server/library/accept-document';
import { documentFilterSchema } from '@/server/library/document-filter';
import { loadDocument, relatedDocuments } from '@/server/library/load-document';
import { reportLibrary } from '@/server/library/report-library';
import { searchDocuments } from '@/server/library/search-documents';
import { listTopics, saveTopicRules, topicRulesSchema } from '@/server/library/topic-rules';
import { listSourceNames } from '@/server/sources/list-sources';
import { id, projectProcedure, router } from '@/trpc/init';
import { perform } from '@/trpc/operations';

const documentProcedure = projectProcedure.input(z.object({ documentId: id }));

export const libraryRouter = router({
  search: projectProcedure
    .input(documentFilterSchema)
    .query(({ ctx, input }) => searchDocuments(ctx.db, { ...input, userId: ctx.actor.id })),
  document: documentProcedure.query(({ ctx, input }) => loadDocument(ctx.db, { ...input, userId: ctx.actor.id })),
  related: documentProcedure.query(({ ctx, input }) => relatedDocuments(ctx.db, { ...input, userId: ctx.actor.id })),
  report: projectProcedure
    .input(z.object({ days: z.literal(REPORT_DAYS) }))
    .query(({ ctx, input }) => reportLibrary(ctx.db, input)),
  sources: projectProcedure.query(({ ctx, input }) => listSourceNames(ctx.db, input.projectId)),
  topics: projectProcedure.query(({ ctx, input }) => listTopics(ctx.db, input.projectId)),
  saveRules: projectProcedure
    .input(z.object({ categoryId: id, rules: topicRulesSchema }))
    .mutation((call) => perform(call, saveTopicRules)),
  accept: documentProcedure
    .input(z.object({ categoryId: id.nullable() }))
    .mutation(async (call) => (await perform(call, acceptDocument)).id),
});
