import { LRUCache } from 'lru-cache';
import type { z } from 'zod';
import type { Actor } from '@/domain/actor';
import { oneLine } from '@/domain/document/plain-text';
import { UserError } from '@/domain/errors';
import { MAX_IMAGE_BYTES } from '@/domain/site/image-size-limit';
import { PHOTO_PROTOCOLS, type PhotoService, type StockPhoto } from '@/domain/site/stock-photos';
import { asJson } from '@/server/database/client';
import { transact } from '@/server/database/unit-of-work';
import { storeImage } from '@/server/publishing/store-image';
import type { Runtime } from '@/server/runtime';
import { photoKey } from './photo-keys';

interface AtService {
  projectId: number;
  service: PhotoService;
}

const PEXELS_FILES = 'https://images.pexels.com';

/** The services allow few requests an hour. */
const searches = new LRUCache<string, StockPhoto[]>({ max: 500, ttl: 3_600_000 });

/** An address that a reply names is only ever followed to the service itself. */
async function get(service: PhotoService, url: URL, origins: string[], key?: string): Promise<Buffer> {
  const protocol = PHOTO_PROTOCOLS[service];
  const refusal = (cause: string): UserError => new UserError(`${protocol.label} ${cause}.`);
  if (!origins.includes(url.origin)) throw refusal('named an address that is not its own; choose another photo');
  const { Agent, EnvHttpProxyAgent, request } = await import('undici');
  const dispatcher = new (url.protocol === 'https:' ? EnvHttpProxyAgent : Agent)({ maxResponseSize: MAX_IMAGE_BYTES });
  const headers = key ? { authorization: protocol.authorization(key) } : {};
  const { statusCode, bytes } = await request(url, { dispatcher, headers, signal: AbortSignal.timeout(30_000) })
    .then(async ({ statusCode, body }) => ({ statusCode, bytes: Buffer.from(await body.arrayBuffer()) }))
    .catch(() => Promise.reject(refusal('did not answer; check this machine’s connection and try again')))
    .finally(() => dispatcher.close());
  if (statusCode === 401) throw refusal('refused the key; save a valid one');
  if (statusCode === 403 || statusCode === 429)
    throw refusal('allows no more requests for now, or refused the key; try again in an hour');
  if (statusCode !== 200) throw refusal(`answered with status ${statusCode}; try again later`);
  return bytes;
}

function read<Value>(service: PhotoService, schema: z.ZodType<Value>, reply: Buffer): Value {
  try {
    return schema.parse(JSON.parse(reply.toString()));
  } catch {
    throw new UserError(`${PHOTO_PROTOCOLS[service].label} sent a reply that Forge cannot read; try again later.`);
  }
}

export async function searchPhotos(
  runtime: Runtime,
  { projectId, service, query }: AtService & { query: string },
  api = PHOTO_PROTOCOLS[service].api,
): Promise<StockPhoto[]> {
  const { searchPath, results } = PHOTO_PROTOCOLS[service];
  const key = await photoKey(runtime, projectId, service);
  const url = new URL(
    `${searchPath}?${new URLSearchParams({ query, per_page: '24', orientation: 'landscape' }).toString()}`,
    api,
  );
  const asked = `${projectId} ${url.href}`;
  const photos = searches.get(asked) ?? read(service, results, await get(service, url, [api], key));
  searches.set(asked, photos, { noUpdateTTL: true });
  return photos;
}

/** Adds a photo to the project's images, once: a copy from Pexels, or a hotlink to Unsplash, as their terms ask. */
export async function pickPhoto(
  runtime: Runtime,
  actor: Actor,
  { projectId, service, id }: AtService & { id: string },
  api = PHOTO_PROTOCOLS[service].api,
): Promise<string> {
  const { db } = runtime;
  const origin = `${service}:${id}`;
  const known = await db.siteImage.findFirst({ where: { projectId, origin }, select: { name: true } });
  if (known) return known.name;
  const protocol = PHOTO_PROTOCOLS[service];
  const key = await photoKey(runtime, projectId, service);
  const photo = read(
    service,
    protocol.photo,
    await get(service, new URL(protocol.photoPath + encodeURIComponent(id), api), [api], key),
  );
  if (photo.reportTo) await get(service, new URL(photo.reportTo), [api], key);
  const copy = photo.reportTo ? undefined : await get(service, new URL(photo.address), [api, PEXELS_FILES]);

  return transact(db, actor, async (unit) => {
    // The services describe their photos in English.
    const description = oneLine(photo.description).slice(0, 300);
    const about = { origin, credit: asJson(photo.credit), alts: description ? { en: description } : {} };
    const name = copy ? await storeImage(unit.tx, projectId, copy, `${service}-${photo.id}`) : `${service}-${photo.id}`;
    const { width, height, address: hotlink } = photo;
    if (copy) await unit.tx.siteImage.updateMany({ where: { projectId, name }, data: about });
    else
      await unit.tx.siteImage.createMany({
        data: { projectId, name, width, height, hotlink, ...about },
        skipDuplicates: true,
      });
    unit.record({ type: 'image.added', projectId, data: { name } });
    return name;
  });
}
