import { z } from 'zod';
import { listingSchema } from '@/domain/site/listing';
import { WAVES } from '@/domain/waves/waves';
import { changeCategorySlug, changePageSlug } from '@/server/publishing/addresses/change-slug';
import { listCategoryAddresses, listPageAddresses } from '@/server/publishing/addresses/list-addresses';
import { restore, withdraw } from '@/server/publishing/addresses/withdraw';
import { listChanges, listReleases } from '@/server/publishing/list-releases';
import { requestRelease, rollBack, setReleasesByHand } from '@/server/publishing/request-release';
import { siteStatus } from '@/server/publishing/site-status';
import { assignWave, saveWaveStarts, spreadWaves } from '@/server/publishing/waves/assign-waves';
import { listDue, loadCalendar } from '@/server/publishing/waves/calendar';
import { listArticlesToCome } from '@/server/publishing/waves/list-waves';
import { id, projectProcedure, router } from '@/trpc/init';
import { day, filled, languageCode } from '@/trpc/inputs';
import { perform } from '@/trpc/operations';

const slug = z.string().max(300);

const runProcedure = projectProcedure.input(z.object({ runId: id }));
const addressesProcedure = projectProcedure.input(listingSchema.extend({ language: languageCode }));
const withdrawalProcedure = projectProcedure.input(
  z.object({ masterId: id, language: filled('language code', 40).optional() }),
);

export const publishingRouter = router({
  status: projectProcedure.query(({ ctx, input }) => siteStatus(ctx.runtime, input.projectId)),
  releases: projectProcedure
    .input(z.object({ before: id.nullish() }))
    .query(({ ctx, input }) => listReleases(ctx.db, input)),
  changes: runProcedure.query(({ ctx, input }) => listChanges(ctx.db, input)),
  release: projectProcedure.mutation((call) => perform(call, requestRelease)),
  rollBack: runProcedure.mutation((call) => perform(call, rollBack)),
  setByHand: projectProcedure
    .input(z.object({ byHand: z.boolean() }))
    .mutation((call) => perform(call, setReleasesByHand)),

  pages: addressesProcedure.query(({ ctx, input }) => listPageAddresses(ctx.db, input)),
  categories: addressesProcedure.query(({ ctx, input }) => listCategoryAddresses(ctx.db, input)),
  withdraw: withdrawalProcedure.mutation((call) => perform(call, withdraw)),
  restore: withdrawalProcedure.mutation((call) => perform(call, restore)),
  movePage: projectProcedure.input(z.object({ pageId: id, slug })).mutation((call) => perform(call, changePageSlug)),
  moveCategory: projectProcedure
    .input(z.object({ categoryId: id, language: languageCode, slug }))
    .mutation((call) => perform(call, changeCategorySlug)),

  calendar: projectProcedure.query(({ ctx, input }) => loadCalendar(ctx.db, input.projectId)),
  due: projectProcedure.input(z.object({ day })).query(({ ctx, input }) => listDue(ctx.db, input)),
  toCome: projectProcedure.input(listingSchema).query(({ ctx, input }) => listArticlesToCome(ctx.db, input)),
  assignWave: projectProcedure
    .input(z.object({ masterIds: z.array(id).max(10_000), wave: z.literal(WAVES).nullable() }))
    .mutation((call) => perform(call, assignWave)),
  spreadWaves: projectProcedure.mutation((call) => perform(call, spreadWaves)),
  saveWaveStarts: projectProcedure
    .input(z.object({ starts: z.partialRecord(z.enum(WAVES.map(String)), day) }))
    .mutation((call) => perform(call, saveWaveStarts)),
});
