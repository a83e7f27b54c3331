import { z } from 'zod';
import { findReplacements } from '@/server/changes/find-replacements';
import { findTermUse, redoTerm } from '@/server/changes/redo-term';
import { replaceInPages } from '@/server/changes/replace-in-pages';
import { projectProcedure, router } from '@/trpc/init';
import { blockId, filled, languageCode, MOST_AT_ONCE, ofRevision, typed } from '@/trpc/inputs';
import { perform, previewOf } from '@/trpc/operations';

const search = z.object({
  find: typed('text to find', 200).refine((text) => text.trim() !== '', 'Write the text to find first.'),
  replacement: typed('replacement', 500).refine((text) => !/[\r\n]/.test(text), 'Keep the replacement on one line.'),
  matchCase: z.boolean(),
  wholeWords: z.boolean(),
});
const previewed = z.array(ofRevision.extend({ blockIds: z.array(blockId) })).max(MOST_AT_ONCE);
const term = z.object({
  term: filled('term', 200),
  languages: z.array(languageCode).max(200),
  includesWorded: z.boolean().optional(),
});

export const changesRouter = router({
  find: projectProcedure
    .input(search.extend({ language: languageCode.nullish(), after: z.int32().min(0).default(0) }))
    .query(({ ctx, input }) => findReplacements(ctx.db, input)),
  replace: projectProcedure
    .input(search.extend({ pages: previewed }))
    .mutation((call) => perform(call, replaceInPages)),
  termUse: projectProcedure.input(term).query(({ ctx, input }) => findTermUse(ctx.db, input)),
  previewTermRedo: projectProcedure.input(term).query((call) => previewOf(call, redoTerm)),
  redoTerm: projectProcedure.input(term).mutation((call) => perform(call, redoTerm)),
});
