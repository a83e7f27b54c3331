import { z } from 'zod';
import type { Credit } from './site';

export const PHOTO_SERVICES = ['pexels', 'unsplash'] as const;
export type PhotoService = (typeof PHOTO_SERVICES)[number];

export interface StockPhoto {
  id: string;
  thumbnail: string;
  address: string;
  width: number;
  height: number;
  description: string;
  credit: Credit;
  /** Unsplash asks to be told here when a photo is chosen. */
  reportTo?: string;
}

interface Protocol {
  label: string;
  api: string;
  authorization(key: string): string;
  searchPath: string;
  photoPath: string;
  photo: z.ZodType<StockPhoto>;
  results: z.ZodType<StockPhoto[]>;
}

const address = z.url({ protocol: /^https?$/ });
const size = z.int().positive().max(100_000);
const HOTLINK_WIDTH = 1600;

function withQuery(url: string, query: Record<string, string>): string {
  const changed = new URL(url);
  for (const [name, value] of Object.entries(query)) changed.searchParams.set(name, value);
  return changed.href;
}

const referred = (url: string): string => withQuery(url, { utm_source: 'forge', utm_medium: 'referral' });

const pexels = z
  .object({
    id: z.number(),
    width: size,
    height: size,
    url: address,
    alt: z.string().nullish(),
    photographer: z.string(),
    photographer_url: address,
    src: z.object({ medium: address, large2x: address }),
  })
  .transform(({ id, width, height, src, ...photo }) => ({
    id: String(id),
    thumbnail: src.medium,
    address: src.large2x,
    width,
    height,
    description: photo.alt ?? '',
    credit: { author: photo.photographer, authorUrl: photo.photographer_url, service: 'Pexels', serviceUrl: photo.url },
  }));

const unsplash = z
  .object({
    id: z.string().regex(/^[\w-]+$/),
    width: size,
    height: size,
    alt_description: z.string().nullish(),
    urls: z.object({ raw: address, small: address }),
    links: z.object({ download_location: address }),
    user: z.object({ name: z.string(), links: z.object({ html: address }) }),
  })
  .transform(({ id, width, height, urls, user, ...photo }) => ({
    id,
    thumbnail: urls.small,
    address: withQuery(urls.raw, { w: String(HOTLINK_WIDTH), q: '80', auto: 'format' }),
    width: HOTLINK_WIDTH,
    height: Math.round((HOTLINK_WIDTH * height) / width),
    description: photo.alt_description ?? '',
    credit: {
      author: user.name,
      authorUrl: referred(user.links.html),
      service: 'Unsplash',
      serviceUrl: referred('https://unsplash.com/'),
    },
    reportTo: photo.links.download_location,
  }));

export const PHOTO_PROTOCOLS: Record<PhotoService, Protocol> = {
  pexels: {
    label: 'Pexels',
    api: 'https://api.pexels.com',
    authorization: (key) => key,
    searchPath: '/v1/search',
    photoPath: '/v1/photos/',
    photo: pexels,
    results: z.object({ photos: z.array(pexels) }).transform(({ photos }) => photos),
  },
  unsplash: {
    label: 'Unsplash',
    api: 'https://api.unsplash.com',
    authorization: (key) => `Client-ID ${key}`,
    searchPath: '/search/photos',
    photoPath: '/photos/',
    photo: unsplash,
    results: z.object({ results: z.array(unsplash) }).transform(({ results }) => results),
  },
};
