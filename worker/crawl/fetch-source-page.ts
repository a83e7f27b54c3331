import { isUserError } from '@/domain/errors';
import { JobBlocked } from '@/domain/jobs';
import { addressKey } from '@/domain/sources/address';
import { type Fetched, fetchPage } from '@/server/sources/fetch-page';
import { siteFrom } from '@/server/sources/source';
import type { Crawler, Validators } from '@/server/sources/visit';
import { entryOf, type PageToRead } from './steps';

function gone(what: string): JobBlocked {
  return new JobBlocked('source_404', `${what}; restore it and retry, or withdraw its article.`);
}

/** Fetches a page if it has changed. An own page that is gone is for a person to decide on. */
export async function fetchSourcePage(crawler: Crawler, page: PageToRead): Promise<Fetched> {
  const { source, masterId, landedKey } = page;
  const entry = entryOf(page);
  const validators = page.validators as Validators | null;
  const fetched = await fetchPage(crawler, entry, siteFrom(source).config, validators).catch((error: unknown) => {
    const isGone = source.isOwn && isUserError(error) && error.kind === 'not_found';
    throw isGone ? gone(`${entry.url} is gone from your site`) : error;
  });
  if (fetched === 'unchanged' || !fetched.page || !source.isOwn || masterId === null) return fetched;

  // An unlisted page whose text once came with its listing would look edited if it were now read another way.
  const wasListedWhole = page.status !== 'found' && landedKey === null;
  // Feeds often link through a redirect, and where this one used to lead is not known.
  if (wasListedWhole && source.kind === 'feed') return 'unchanged';
  if (![page.urlKey, landedKey].includes(addressKey(fetched.page.url))) {
    throw gone(`${entry.url} now redirects to ${fetched.page.url}`);
  }
  return wasListedWhole ? 'unchanged' : fetched;
}
