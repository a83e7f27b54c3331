import { all, baseOf, parseHtml } from '@/domain/extraction/parse-html';
import { lineOf } from '@/domain/extraction/text-of';
import { addressKey, resolveAddress, siteOf } from '@/domain/sources/address';
import type { Listing } from './listing';

const NEXT = 'link[rel~=next], a[rel~=next], a.next, .next a, .pager-next a, .pager__item--next a, .nav-previous a';
const AROUND_THE_LIST =
  'nav, aside, body > header, body > footer, [role=navigation], .menu, .sidebar, #sidebar, #footer';
const NOT_AN_ARTICLE =
  /\/(tags?|categor(y|ies)|authors?|page|feed|search|login)(\/|$)|[?&](page|paged|cat|tag|author)=|\.(jpe?g|png|gif|webp|svg|pdf|zip|mp[34]|xml)$/i;
const SHORTEST_HEADLINE = 25;

/** Links that are headlines: in or around a heading where the page has such, and otherwise long. */
function guessLinks(page: Document): Element[] {
  const links = all(page.body, 'a[href]').filter(
    (link) => !link.closest(AROUND_THE_LIST) && !NOT_AN_ARTICLE.test(link.getAttribute('href')!),
  );
  const headlines = links.filter((link) => link.closest('h1, h2, h3, h4') ?? link.querySelector('h1, h2, h3, h4'));
  return headlines.length > 1 ? headlines : links.filter((link) => lineOf(link).length >= SHORTEST_HEADLINE);
}

/** The articles that a page lists, and the page after it. A selector may name a link or an element around one. */
export function readHtmlListing(html: string, url: string, selectors: { link?: string; next?: string }): Listing {
  const page = parseHtml(html);
  const base = baseOf(page, url);
  const addressOf = (element: Element): string[] => {
    const link = element.closest('[href]') ?? element.querySelector('a[href]');
    const address = resolveAddress(link?.getAttribute('href'), base)?.replace(/#.*/, '');
    return address && addressKey(address) !== addressKey(url) ? [address] : [];
  };
  const isOnSite = (address: string): boolean => siteOf(address) === siteOf(url);
  const isHome = (address: string): boolean => addressKey(address) === siteOf(url);

  const next = all(page, selectors.next ?? NEXT)
    .flatMap(addressOf)
    .filter(isOnSite)
    .slice(0, 1);
  const addresses = selectors.link
    ? all(page, selectors.link).flatMap(addressOf)
    : guessLinks(page)
        .flatMap(addressOf)
        .filter((address) => isOnSite(address) && !isHome(address) && address !== next[0]);
  return { entries: [...new Set(addresses)].map((address) => ({ url: address })), next };
}
