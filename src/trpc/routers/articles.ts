import { z } from 'zod';
import { PAGE_STATES } from '@/domain/review/article-status';
import { listArticles } from '@/server/articles/list-articles';
import { listCategoryChoices } from '@/server/articles/list-category-choices';
import { loadPageRecord } from '@/server/articles/page-record';
import { previewChange } from '@/server/changes/preview-change';
import { setMarketSkipped } from '@/server/content/skip-pages';
import { transact } from '@/server/database/unit-of-work';
import { id, projectProcedure, router } from '@/trpc/init';
import { languageCode, ofPage, pageNumber, typed } from './review-inputs';

const filter = z.object({
  page: pageNumber,
  search: typed('search', 200).nullish(),
  category: id.nullish(),
  state: z.enum(PAGE_STATES).nullish(),
  language: languageCode.nullish(),
  article: id.nullish(),
});
const market = z.object({ masterId: id, language: languageCode, skipped: z.boolean() });

export const articlesRouter = router({
  grid: projectProcedure.input(filter).query(({ ctx, input }) => listArticles(ctx.db, input)),
  categories: projectProcedure.query(({ ctx, input }) => listCategoryChoices(ctx.db, input.projectId)),
  record: projectProcedure.input(ofPage).query(({ ctx, input }) => loadPageRecord(ctx.runtime, input)),
  previewSkip: projectProcedure
    .input(market)
    .query(({ ctx, input }) => previewChange(ctx, input.projectId, (unit) => setMarketSkipped(unit, input))),
  skip: projectProcedure
    .input(market)
    .mutation(({ ctx, input }) => transact(ctx.db, ctx.actor, (unit) => setMarketSkipped(unit, input))),
});
