import { z } from 'zod';
import { PAGE_STATES } from '@/domain/review/article-status';
import { listArticles } from '@/server/articles/list-articles';
import { listCategoryChoices } from '@/server/articles/list-category-choices';
import { loadPageRecord } from '@/server/articles/page-record';
import { setMarketSkipped } from '@/server/content/skip-pages';
import { id, projectProcedure, router } from '@/trpc/init';
import { languageCode, ofPage, pageNumber, typed } from '@/trpc/inputs';
import { perform, previewOf } from '@/trpc/operations';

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
  previewSkip: projectProcedure.input(market).query((call) => previewOf(call, setMarketSkipped)),
  skip: projectProcedure.input(market).mutation((call) => perform(call, setMarketSkipped)),
});
