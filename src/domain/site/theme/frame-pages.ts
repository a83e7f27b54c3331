import { groupBy } from '@/domain/collections';
import { descriptionOf } from '@/domain/document/document';
import { makeDocument } from '@/domain/document/make-document';
import { assetReference, resolveReferences } from '@/domain/document/references';
import { renderBody } from '@/domain/site/body';
import { fileOf, homeAddress, plainPageAddress, rootFrom, searchAddress, searchBundle } from '@/domain/site/paths';
import { redirectPage } from '@/domain/site/redirects';
import type { OutputFile, PlainPageText } from '@/domain/site/site';
import type { Edition, Editions } from './edition';
import { each, escape } from './html';
import { layout } from './layout';
import { pageHeading } from './pieces';
import { SEARCH_SCRIPT } from './search-script';
import { type Siblings, siblingsOf, versionsOf } from './versions';

function searchPage(edition: Edition, siblings: Siblings): OutputFile {
  const { words, code } = edition;
  const address = searchAddress(code);
  const root = rootFrom(address);
  const main = `<header class="opening">${pageHeading(words.search)}</header>
<form class="search" role="search" data-root="${root}" data-bundle="${searchBundle(code)}" \
data-none="${escape(words.noResults)}" data-unavailable="${escape(words.searchUnavailable)}">
<input type="search" name="q" aria-label="${escape(words.search)}" autofocus autocomplete="off">
<p role="status"></p><noscript><p>${escape(words.searchUnavailable)}</p></noscript></form>
<ul class="results"></ul>
<script src="${root}search.js" defer></script>`;
  const page = { address, title: words.search, description: words.tagline, noindex: true, siblings, main };
  return { path: fileOf(address), role: 'other', content: layout(edition, page) };
}

function plainPage(edition: Edition, page: PlainPageText, siblings: Siblings): OutputFile {
  const address = plainPageAddress(page);
  const document = makeDocument(page, 'person');
  const html = resolveReferences(renderBody(document.blocks).html, () => undefined);
  const main = `<div class="story"><header>${pageHeading(page.title)}</header><div class="prose">\n${html}</div></div>`;
  const content = layout(edition, { address, title: page.title, description: descriptionOf(document), siblings, main });
  return { path: fileOf(address), role: 'list', content };
}

function notFoundPage(source: Edition, live: readonly Edition[]): OutputFile {
  const { words, config } = source;
  const homes = each(
    live,
    (edition) => `<li lang="${edition.code}"><h3><a href="${escape(config.baseUrl)}${homeAddress(edition.code)}">\
${escape(edition.label)}</a></h3><p>${escape(edition.words.notFoundText)}</p></li>\n`,
  );
  const main = `<header class="opening">${pageHeading(words.notFound, words.notFoundText)}</header>
<section class="shelf"><h2>${escape(words.languages)}</h2><ul class="topics">${homes}</ul></section>`;
  const page = { address: '404.html', title: words.notFound, description: words.notFoundText, main };
  return {
    path: page.address,
    role: 'other',
    // This page always exists, so it stands for all that show the logo.
    uses: config.logo ? [assetReference(config.logo.name)] : [],
    content: layout(source, { ...page, noindex: true, root: config.baseUrl }),
  };
}

/** What a site holds besides articles and lists. `live` are the languages that have a home page. */
export function framePages(source: Edition, live: Editions): OutputFile[] {
  const { baseUrl, plainPages, indexNowKey } = source.config;
  const editions = [...live.values()];
  const searches = editions.map((edition) => ({ edition, address: searchAddress(edition.code) }));
  const searchSiblings = siblingsOf(searches, rootFrom(searchAddress(source.code)));
  const texts = groupBy(
    plainPages.filter((page) => live.has(page.language)),
    (page) => page.name,
  );
  const files: OutputFile[] = [
    redirectPage(source, '', homeAddress(source.code)),
    notFoundPage(source, editions),
    { path: 'robots.txt', role: 'other', content: `User-agent: *\nAllow: /\n\nSitemap: ${baseUrl}sitemap.xml\n` },
    { path: 'search.js', role: 'other', content: SEARCH_SCRIPT },
    ...editions.map((edition) => searchPage(edition, searchSiblings)),
    ...[...texts.values()].flatMap((pages) => {
      const siblings = siblingsOf(versionsOf(live, pages, plainPageAddress), rootFrom(plainPageAddress(pages[0]!)));
      return pages.map((page) => plainPage(live.get(page.language)!, page, siblings));
    }),
  ];
  return indexNowKey ? [...files, { path: `${indexNowKey}.txt`, role: 'other', content: indexNowKey }] : files;
}
