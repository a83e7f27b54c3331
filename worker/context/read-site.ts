import { linksToRead, type SitePage } from '@/domain/context/analysis';
import { isUserError } from '@/domain/errors';
import { extractArticle } from '@/domain/extraction/extract-article';
import { JobBlocked } from '@/domain/jobs';
import type { Db } from '@/server/database/client';
import { sharedPacer } from '@/server/sources/pace-hosts';
import { previewCrawler } from '@/server/sources/preview-source';
import { requireOk, visit } from '@/server/sources/visit';

/** The text of a page and of a few that it links to. Only the first has to answer. */
export async function readSite(db: Db, address: string, signal: AbortSignal): Promise<SitePage[]> {
  const crawler = { ...(await previewCrawler(db, signal)), pacer: sharedPacer(db) };
  async function read(link: string): Promise<SitePage & { html: string }> {
    const reply = await visit(crawler, link);
    requireOk(reply);
    const html = /html/i.test(reply.headers.get('content-type') ?? 'html') ? reply.text : '<html></html>';
    const { title, description = '', text } = extractArticle(html, { url: reply.url });
    return { url: reply.url, html, text: text && [title, description, text].join('\n') };
  }

  const first = await read(address).catch((error: unknown) => {
    throw isUserError(error) ? new JobBlocked('SITE_REFUSED', error.message) : error;
  });
  const pages = [first];
  for (const link of linksToRead(first.html, first.url)) {
    pages.push(
      ...(await read(link).then(
        (page) => [page],
        () => [],
      )),
    );
    signal.throwIfAborted();
  }
  const withText = pages.filter(({ text }) => text !== '');
  if (withText.length === 0) {
    throw new JobBlocked(
      'SITE_REFUSED',
      `${address} has no text without scripts; name a page that has, or write the brief.`,
    );
  }
  return withText;
}
