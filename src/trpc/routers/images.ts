import { z } from 'zod';
import { listingSchema } from '@/domain/site/listing';
import { PHOTO_SERVICES } from '@/domain/site/stock-photos';
import { describeImage, removeImage, setCover, uploadImage } from '@/server/publishing/images/edit-images';
import { findCoverArticles, listImages } from '@/server/publishing/images/list-images';
import { connectedServices, savePhotoKey } from '@/server/publishing/images/photo-keys';
import { pickPhoto, searchPhotos } from '@/server/publishing/images/stock-photos';
import { id, projectProcedure, router } from '@/trpc/init';
import { perform } from '@/trpc/operations';

const name = z.string().max(200);
const alt = z.string().max(500, 'Alt text takes 500 characters; shorten it.');
const serviceProcedure = projectProcedure.input(z.object({ service: z.enum(PHOTO_SERVICES) }));

export const imagesRouter = router({
  list: projectProcedure.input(listingSchema).query(({ ctx, input }) => listImages(ctx.db, input)),
  articles: projectProcedure.input(listingSchema).query(({ ctx, input }) => findCoverArticles(ctx.db, input)),
  upload: projectProcedure
    .input(z.object({ fileName: z.string().max(300), base64: z.string() }))
    .mutation((call) => perform(call, uploadImage)),
  describe: projectProcedure
    .input(z.object({ name, alts: z.record(z.string().max(50), alt) }))
    .mutation((call) => perform(call, describeImage)),
  setCover: projectProcedure
    .input(z.object({ masterId: id, name: name.nullable() }))
    .mutation((call) => perform(call, setCover)),
  remove: projectProcedure.input(z.object({ name })).mutation((call) => perform(call, removeImage)),

  services: projectProcedure.query(({ ctx, input }) => connectedServices(ctx.runtime, input.projectId)),
  saveKey: serviceProcedure
    .input(z.object({ key: z.string().max(500) }))
    .mutation((call) => perform(call, (unit) => savePhotoKey(unit, call.ctx.runtime.secret, call.input))),
  search: serviceProcedure
    .input(z.object({ query: z.string().trim().min(1, 'Type what the photo should show.').max(200) }))
    .mutation(({ ctx, input }) => searchPhotos(ctx.runtime, input)),
  pick: serviceProcedure
    .input(z.object({ id: z.string().regex(/^[\w-]{1,100}$/) }))
    .mutation(({ ctx, input }) => pickPhoto(ctx.runtime, ctx.actor, input)),
});
