import type { Edition, Editions } from './edition';
import { each, escape } from './html';

export interface Version {
  edition: Edition;
  address: string;
}

/** The live language versions of one page, in publication order. */
export function versionsOf<Item extends { language: string }>(
  editions: Editions,
  items: readonly Item[],
  addressOf: (item: Item) => string,
): Version[] {
  const byLanguage = new Map(items.map((item) => [item.language, item]));
  return [...editions.values()].flatMap((edition) => {
    const item = byLanguage.get(edition.code);
    return item ? { edition, address: addressOf(item) } : [];
  });
}

/** Search engines know only two-letter languages, and ignore a set that names any other. */
export function isAnnounced({ hreflang }: Edition): boolean {
  return /^[a-z]{2}(?:-|$)/.test(hreflang);
}

/** The same set for every version's head and sitemap entry. x-default is the source language, or else the first. */
export function hreflangLinks(versions: readonly Version[], element: 'link' | 'xhtml:link'): string {
  const announced = versions.filter(({ edition }) => isAnnounced(edition));
  const main = announced.find(({ edition }) => edition.code === edition.config.sourceLanguage) ?? announced[0];
  if (!main) return '';
  const base = escape(main.edition.config.baseUrl);
  const link = (code: string, address: string): string =>
    `<${element} rel="alternate" hreflang="${code}" href="${base}${address}"/>\n`;
  return each(announced, ({ edition, address }) => link(edition.hreflang, address)) + link('x-default', main.address);
}

/** What a page's versions have in common, made once for all of them. */
export interface Siblings {
  hreflang: string;
  menu: string;
}

export function siblingsOf(versions: readonly Version[], root: string): Siblings {
  const item = ({ edition, address }: Version): string =>
    `<li><a href="${root}${address}" lang="${edition.code}">${escape(edition.label)}</a></li>`;
  return { hreflang: hreflangLinks(versions, 'link'), menu: versions.length > 1 ? each(versions, item) : '' };
}
