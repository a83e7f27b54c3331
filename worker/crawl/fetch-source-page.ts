import { isUserError } from '@/domain/errors';
import { JobBlocked } from '@/domain/jobs';
import { type Fetched, fetchPage } from '@/server/sources/fetch-page';
import { siteFrom } from '@/server/sources/source';
import type { Crawler, Validators } from '@/server/sources/visit';
import { entryOf, type PageToRead } from './steps';

/** Fetches a page if it has changed. An own page that is gone is for a person to decide on. */
export async function fetchSourcePage(crawler: Crawler, page: PageToRead): Promise<Fetched> {
  const entry = entryOf(page);
  try {
    const fetched = await fetchPage(crawler, entry, siteFrom(page.source).config, page.validators as Validators | null);
    // An unlisted page whose text once came with its listing would look edited if it were now read another way.
    const wasListedWhole = page.status !== 'found' && (page.source.kind === 'wordpress' || page.source.kind === 'feed');
    return wasListedWhole && entry.html === undefined ? 'unchanged' : fetched;
  } catch (error) {
    if (!page.source.isOwn || !isUserError(error) || error.kind !== 'not_found') throw error;
    throw new JobBlocked(
      'source_404',
      `${entry.url} is gone from your site; restore it and retry, or withdraw its article.`,
    );
  }
}
