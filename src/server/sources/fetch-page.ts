import { isUserError, UserError } from '@/domain/errors';
import type { FetchedPage } from '@/domain/extraction/read-entry';
import type { Entry } from '@/domain/listings/listing';
import type { CrawlConfig } from '@/domain/sources/config';
import { type Crawler, requireOk, type Validators, visit } from './visit';

export type Fetched = { page: FetchedPage | null; validators: Validators } | 'unchanged';

/** Fetches a listed page, unless the listing held its text. If it is refused, a feed's summary has to do. */
export async function fetchPage(
  crawler: Crawler,
  entry: Entry,
  config: CrawlConfig,
  validators?: Validators | null,
): Promise<Fetched> {
  if (entry.html !== undefined) return { page: null, validators: {} };
  try {
    const reply = await visit(crawler, entry.url, { ...config, validators });
    if (reply.status === 304) return 'unchanged';
    requireOk(reply);
    const type = reply.headers.get('content-type') ?? 'text/html';
    if (!/html/i.test(type)) throw new UserError(`${entry.url} is not a web page, so it is not read.`);
    return { page: { url: reply.url, html: reply.text }, validators: reply.validators };
  } catch (error) {
    if (isUserError(error) && entry.summary) return { page: null, validators: {} };
    throw error;
  }
}
