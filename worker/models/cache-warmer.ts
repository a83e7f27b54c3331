import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { sha256 } from '@/domain/hash';
import type { Route } from '@/server/models/load-setup';
import type { Question } from './question';

export type CacheWarmer = <Result>(question: Question, route: Route, call: () => Promise<Result>) => Promise<Result>;

/** About 1,024 tokens, below which nothing is cached. */
const SHORTEST_CACHED_PREFIX = 4000;
const CACHE_LIFE_MS = 240_000;
/** A prefix is in the cache once the model has read it, long before its reply ends. */
const HEAD_START_MS = 3000;

/** Anthropic charges extra to write its cache, and calls that start together all do. So the first gets a head start. */
export function createCacheWarmer(): CacheWarmer {
  const warm = new LRUCache<string, Promise<unknown>>({ max: 1000, ttl: CACHE_LIFE_MS, updateAgeOnGet: true });

  return async ({ prompt }, route, call) => {
    if (route.provider.kind !== 'anthropic' || prompt.system.length < SHORTEST_CACHED_PREFIX) return call();
    const prefix = sha256(route.name + prompt.schema.text + prompt.system);
    const first = warm.get(prefix);
    if (first) return first.then(call);
    const result = call();
    warm.set(
      prefix,
      Promise.race([Promise.allSettled([result]).then(() => {}), sleep(HEAD_START_MS, undefined, { ref: false })]),
    );
    return result;
  };
}
