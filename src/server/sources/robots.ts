import { LRUCache } from 'lru-cache';
import robotsParser from 'robots-parser';
import { type FetchOptions, guardedFetch } from './guarded-fetch';

export type Robots = ReturnType<typeof robotsParser>;
export type RobotsCache = LRUCache<string, Promise<Robots>>;

const KEPT_MS = 3_600_000;
const READ_BYTES = 512_000;

export function createRobotsCache(): RobotsCache {
  return new LRUCache({ max: 200, ttl: KEPT_MS });
}

/** As RFC 9309 says: without the file all is allowed, and while it cannot be read nothing is. */
async function fetchRobots(origin: string, options: FetchOptions): Promise<Robots> {
  const address = `${origin}/robots.txt`;
  const { status, bytes } = await guardedFetch(address, { ...options, maxBytes: READ_BYTES, truncates: true });
  if (status >= 500 || status === 429) {
    const message = `${address} answered ${status}, so the site is left alone until it can be read.`;
    throw Object.assign(new Error(message), { code: 'SITE_UNREACHABLE' });
  }
  return robotsParser(address, status < 300 ? new TextDecoder().decode(bytes) : '');
}

export function loadRobots(cache: RobotsCache, origin: string, options: FetchOptions): Promise<Robots> {
  let robots = cache.get(origin);
  if (!robots) {
    cache.set(origin, (robots = fetchRobots(origin, options)));
    robots.catch(() => cache.delete(origin));
  }
  return robots;
}
