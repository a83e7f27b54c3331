import { z } from 'zod';
import { UserError } from '@/domain/errors';
import { webAddress } from '@/domain/sources/address';
import { crawlRangeSchema, siteSchema, sourceDetailsSchema } from '@/domain/sources/config';
import { issueToken, revokeToken } from '@/server/sources/collector-token';
import { crawlerSettingsSchema, loadCrawlerSettings, saveCrawlerSettings } from '@/server/sources/crawler-settings';
import { listPageFaults, listSources, sourceNotices } from '@/server/sources/list-sources';
import { inspectAddress, previewCrawler, previewSource } from '@/server/sources/preview-source';
import { addSource, removeSource, updateSource } from '@/server/sources/save-source';
import { lockSource } from '@/server/sources/source';
import { startCrawl } from '@/server/sources/start-crawl';
import { id, projectProcedure, router, signedInProcedure } from '@/trpc/init';
import { perform } from '@/trpc/operations';

const sourceProcedure = projectProcedure.input(z.object({ sourceId: id }));

export const sourcesRouter = router({
  list: projectProcedure.query(({ ctx, input }) => listSources(ctx.db, input.projectId)),
  notices: projectProcedure.query(({ ctx, input }) => sourceNotices(ctx.db, input.projectId)),
  faults: sourceProcedure.query(({ ctx, input }) => listPageFaults(ctx.db, input.projectId, input.sourceId)),

  // Mutations, so that neither a link nor a refresh can make Forge visit a site.
  inspect: projectProcedure
    .input(z.object({ url: webAddress }))
    .mutation(async ({ ctx, input, signal }) => inspectAddress(await previewCrawler(ctx.db, signal), input.url)),
  preview: projectProcedure
    .input(z.object({ site: siteSchema }))
    .mutation(async ({ ctx, input, signal }) => previewSource(await previewCrawler(ctx.db, signal), input.site)),

  save: projectProcedure
    .input(sourceDetailsSchema.extend({ sourceId: id.optional(), site: siteSchema.nullable() }))
    .mutation((call) =>
      perform(call, async (unit) => {
        const { sourceId, ...input } = call.input;
        if (sourceId) return (await updateSource(unit, { ...input, sourceId })).id;
        const source = await addSource(unit, input);
        if (input.site) await startCrawl(unit, source);
        return source.id;
      }),
    ),
  remove: sourceProcedure.mutation((call) => perform(call, removeSource)),
  crawl: sourceProcedure.input(z.object({ range: crawlRangeSchema.optional() })).mutation((call) =>
    perform(call, async (unit) => {
      const { projectId, sourceId, range } = call.input;
      if (!(await startCrawl(unit, await lockSource(unit.tx, projectId, sourceId), range))) {
        throw new UserError('This source is being crawled; try again when that has finished.', 'conflict');
      }
    }),
  ),
  issueToken: sourceProcedure.mutation((call) => perform(call, issueToken)),
  revokeToken: sourceProcedure.mutation((call) => perform(call, revokeToken)),

  crawler: signedInProcedure.query(({ ctx }) => loadCrawlerSettings(ctx.db)),
  saveCrawler: signedInProcedure.input(crawlerSettingsSchema).mutation((call) => perform(call, saveCrawlerSettings)),
});
