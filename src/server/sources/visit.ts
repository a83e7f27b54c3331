import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { UserError } from '@/domain/errors';
import { JobDeferred } from '@/domain/jobs';
import { siteOf } from '@/domain/sources/address';
import type { CrawlConfig } from '@/domain/sources/config';
import { decodePage } from '@/domain/sources/decode-page';
import type { CrawlerSettings } from './crawler-settings';
import { guardedFetch, type Reply } from './guarded-fetch';
import type { Pacer } from './pace-hosts';
import { loadRobots, type RobotsCache } from './robots';

export interface Crawler extends CrawlerSettings {
  robots: RobotsCache;
  /** Without one, requests follow each other at once. That is for the few of a preview. */
  pacer?: Pacer;
  signal?: AbortSignal;
}

/** What lets a site answer "not changed". */
export type Validators = Partial<Record<'if-none-match' | 'if-modified-since', string>>;

export interface Visit extends Omit<Reply, 'bytes'> {
  text: string;
  validators: Validators;
}

export interface VisitOptions extends Partial<Pick<CrawlConfig, 'delaySeconds' | 'charset'>> {
  validators?: Validators | null;
  maxBytes?: number;
}

/** A longer wait goes back to the queue, so that one slow host does not fill the slots. */
const PATIENCE_SECONDS = 2;
const LONGEST_CRAWL_DELAY = 60;
const LONGEST_RETRY_AFTER = 86_400;

async function awaitTurn({ pacer, signal }: Crawler, host: string, gapSeconds: number): Promise<void> {
  const wait = (await pacer?.takeTurn(host, gapSeconds, PATIENCE_SECONDS)) ?? 0;
  if (wait > PATIENCE_SECONDS) {
    throw new JobDeferred('HOST_BUSY', `Waiting for a turn at ${host}.`, wait + Math.random() * 10 * gapSeconds);
  }
  if (wait > 0.001) await sleep(wait * 1000, undefined, { signal });
}

async function throwIfPassing({ pacer }: Crawler, { url, status, headers }: Reply): Promise<void> {
  if (status < 500 && status !== 429 && status !== 408) return;
  const after = headers.get('retry-after') ?? '';
  const asked = /^\d+$/.test(after) ? Number(after) : (Date.parse(after) - Date.now()) / 1000;
  if (!Number.isNaN(asked)) {
    const seconds = Math.min(Math.max(asked, 1), LONGEST_RETRY_AFTER);
    await pacer?.holdOff(siteOf(url), seconds);
    // Only throttling is free. An outage uses an attempt, so that a lasting one comes to a person's notice.
    if (status === 429) throw new JobDeferred('HOST_BUSY', `${siteOf(url)} asked Forge to come back later.`, seconds);
  }
  throw Object.assign(new Error(`${url} answered ${status}.`), { code: 'SITE_UNREACHABLE' });
}

/** Sitemaps often come as .gz files. */
function unpacked({ bytes, url }: Reply, maxOutputLength = 5_000_000): Buffer {
  try {
    return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes, { maxOutputLength }) : bytes;
  } catch {
    throw new UserError(`${url} is a damaged or too large archive, so it is not read; choose another address.`);
  }
}

/** Reads an address as a well-behaved crawler does: by robots.txt, in its turn, and later if the site says so. */
export async function visit(crawler: Crawler, address: string, options: VisitOptions = {}): Promise<Visit> {
  const { userAgent, allowedHosts, signal } = crawler;
  const paced = new Set<string>();
  const reply = await guardedFetch(address, {
    userAgent,
    allowedHosts,
    signal,
    headers: options.validators ?? {},
    maxBytes: options.maxBytes,
    async beforeRequest(url) {
      const robots = await loadRobots(crawler.robots, url.origin, { userAgent, allowedHosts });
      const name = /^[\w-]+/.exec(userAgent)![0];
      if (robots.isDisallowed(url.href, name)) {
        throw new UserError(`The site’s robots.txt forbids ${url.href}; ask its owner to allow ${name}.`, 'forbidden');
      }
      const host = siteOf(url.href);
      if (paced.has(host)) return;
      paced.add(host);
      const asked = Math.min(robots.getCrawlDelay(name) ?? 0, LONGEST_CRAWL_DELAY);
      await awaitTurn(crawler, host, Math.max(options.delaySeconds ?? 1, asked));
    },
  });
  await throwIfPassing(crawler, reply);
  const { url, status, headers } = reply;
  const [etag, modified] = [headers.get('etag'), headers.get('last-modified')];
  return {
    url,
    status,
    headers,
    text: decodePage(unpacked(reply, options.maxBytes), headers.get('content-type'), options.charset),
    validators: { ...(etag && { 'if-none-match': etag }), ...(modified && { 'if-modified-since': modified }) },
  };
}

/** A page that is gone is refused as `not_found`. */
export function requireOk({ url, status }: Visit): void {
  if (status < 300) return;
  const isGone = status === 404 || status === 410;
  const remedy = isGone ? 'check the address' : 'check that it is open to the public and to crawlers';
  throw new UserError(`${url} answered ${status}; ${remedy}.`, isGone ? 'not_found' : 'invalid');
}
