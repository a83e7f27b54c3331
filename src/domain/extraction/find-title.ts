import { foldedWords } from '@/domain/library/words';
import type { PageFacts } from './page-facts';
import { all } from './parse-html';
import { lineOf } from './text-of';

const SEPARATOR = /( [|\-–—·•»«:/]{1,2} |｜|\|)/;
const MOST_HEADINGS = 80;

const folded = (text: string): string => foldedWords(text).join('');

/** Drops the site's name from either end of a title. */
function withoutSite(title: string, siteNames: readonly string[]): string {
  const parts = title.split(SEPARATOR);
  const isSite = (part: string): boolean => {
    const name = folded(part);
    return siteNames.some((site) => name === site || (name.length > 2 && site.includes(name)) || name.startsWith(site));
  };
  if (parts.length > 2 && isSite(parts.at(-1)!)) return parts.slice(0, -2).join('').trim();
  return parts.length > 2 && siteNames.includes(folded(parts[0]!)) ? parts.slice(2).join('').trim() : title;
}

/** The headline that a reader sees, where the page's metadata bears it out. Metadata alone often adds the site's name. */
export function findTitle(page: Document, facts: PageFacts, url?: string): string {
  const address = url ?? facts.values('og:url')[0] ?? page.querySelector('link[rel=canonical]')?.getAttribute('href');
  const host = /\/\/(?:www\.)?([^/]+)/.exec(address ?? '')?.[1] ?? '';
  const siteNames = [...facts.values('og:site_name', 'application-name', 'ld:publisher'), host]
    .map(folded)
    .filter((name) => name.length > 1);
  const stated = [
    ...facts.values('og:title', 'ld:headline', 'twitter:title', 'dc.title', 'citation_title'),
    lineOf(page.head.querySelector('title')),
  ]
    .map((title) => withoutSite(title, siteNames))
    .filter((title) => title && !siteNames.includes(folded(title)));
  const claims = stated.map(folded);

  const headings = (selector: string): string[] =>
    all(page.body, selector)
      .slice(0, MOST_HEADINGS)
      .map(lineOf)
      .filter((heading) => folded(heading) && !siteNames.includes(folded(heading)));
  const isBorneOut = (heading: string): boolean => {
    const text = folded(heading);
    return claims.some((claim) => claim.includes(text) && text.length >= 0.4 * claim.length);
  };
  const longest = (titles: string[]): string | undefined => titles.toSorted((a, b) => b.length - a.length)[0];
  const tops = headings('h1');
  // Many papers give search engines another title than readers.
  const [only] = tops.length === 1 ? tops.filter((top) => top.length >= 25) : [];
  return (
    // A heading may hold a kicker beside its headline.
    headings('h1 [class*=headline], h1 [itemprop~=headline]').findLast((part) => part.length >= 25) ??
    longest(tops.filter(isBorneOut)) ??
    longest(headings('h2, h3, [itemprop~=headline], .entry-title, .title').filter(isBorneOut)) ??
    only ??
    stated[0] ??
    tops[0] ??
    lineOf(page.head.querySelector('title'))
  );
}
