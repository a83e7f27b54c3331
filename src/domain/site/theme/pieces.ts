import { unique } from '@/domain/collections';
import { assetReference } from '@/domain/document/references';
import { articleAddress, categoryAddress, homeAddress, rootFrom } from '@/domain/site/paths';
import type { Card, LiveCategory } from '@/domain/site/site';
import type { Edition } from './edition';
import { each, escape, jsonLd } from './html';
import { imageTag } from './layout';

export function timeTag(edition: Edition, time: string): string {
  return `<time datetime="${time}">${edition.date(time)}</time>`;
}

export function pageHeading(title: string, standfirst = ''): string {
  return `<h1>${escape(title)}</h1>${standfirst && `<p class="standfirst">${escape(standfirst)}</p>`}`;
}

export function cardList(edition: Edition, cards: readonly Card[], root: string, hasLead = false): string {
  const item = (card: Card): string =>
    `<li>${card.cover ? imageTag(card.cover, root, '', ' loading="lazy"') : ''}<div>\
<h3><a href="${root}${articleAddress(card)}">${escape(card.title)}</a></h3>\
<p>${escape(card.description)}</p>${timeTag(edition, card.publishedAt)}</div></li>\n`;
  return `<ul class="cards${hasLead ? ' with-lead' : ''}">\n${each(cards, (card) => edition.once(card, () => item(card)))}</ul>`;
}

export function section(title: string, content: string): string {
  return `<section class="shelf"><h2>${escape(title)}</h2>${content}</section>\n`;
}

/** The stored images that these cards show. */
export function coversOf(cards: readonly Card[]): string[] {
  return unique(cards.flatMap(({ cover }) => (cover && !cover.hotlink ? assetReference(cover.name) : [])));
}

/** The way from the home page to a page, for readers and for search engines. */
export function breadcrumbs(
  edition: Edition,
  trail: readonly LiveCategory[],
  page: { name: string; address: string },
): { html: string; head: string } {
  const root = rootFrom(page.address);
  const steps = [
    { name: edition.words.home, address: homeAddress(edition.code) },
    ...trail.map((category) => ({ name: category.name, address: categoryAddress(category) })),
  ];
  const link = ({ name, address }: typeof page): string => `<li><a href="${root}${address}">${escape(name)}</a></li>`;
  return {
    html: edition.once(
      trail.at(-1) ?? 'breadcrumbs',
      () =>
        `<nav class="breadcrumbs" aria-label="${escape(edition.words.topics)}"><ol>${each(steps, link)}</ol></nav>\n`,
    ),
    head: jsonLd({
      '@type': 'BreadcrumbList',
      itemListElement: [...steps, page].map(({ name, address }, at) => ({
        '@type': 'ListItem',
        position: at + 1,
        name,
        item: edition.config.baseUrl + address,
      })),
    }),
  };
}
