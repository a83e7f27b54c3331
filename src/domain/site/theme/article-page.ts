import { type Grounding, isUnsourced, publicSources } from '@/domain/knowledge/grounding';
import { type Body, insertsOf } from '@/domain/site/body';
import type { SharedHtml } from '@/domain/site/inserts';
import { articleAddress, fileOf, rootFrom } from '@/domain/site/paths';
import type { Card, Cover, LiveCategory, LivePage, OutputFile, SiteConfig } from '@/domain/site/site';
import type { Edition } from './edition';
import { each, escape, jsonLd } from './html';
import { imageTag, layout, pictureAddress } from './layout';
import { breadcrumbs, cardList, coversOf, pageHeading, section, timeTag } from './pieces';
import type { Siblings } from './versions';

export interface ArticleView {
  page: LivePage;
  body: Body;
  /** The body with its references resolved, and what those were. */
  text: { html: string; uses: string[] };
  trail: LiveCategory[];
  related: Card[];
  siblings: Siblings;
  /** Where the slots of `siblings` and of the edition's `once` lead. */
  shared: SharedHtml;
  grounding?: Grounding;
}

const MACHINE_MADE = 'https://schema.org/TrainedAlgorithmicMediaDigitalSource';

function isLabelled({ config }: Edition, page: LivePage): boolean {
  return page.hasModelText && config.theme.labelsMachineText;
}

export function bylineOf({ baseUrl, theme }: SiteConfig): object {
  const publisher = { '@type': 'Organization', name: theme.name, url: baseUrl };
  return { author: publisher, publisher };
}

function metadata(edition: Edition, { page, body }: ArticleView): string {
  const { baseUrl } = edition.config;
  const article = jsonLd({
    '@type': 'Article',
    headline: page.title,
    description: page.description,
    inLanguage: page.language,
    datePublished: page.publishedAt,
    dateModified: page.modifiedAt,
    mainEntityOfPage: baseUrl + articleAddress(page),
    ...bylineOf(edition.config),
    image: page.cover ? pictureAddress(page.cover, baseUrl) : undefined,
    digitalSourceType: isLabelled(edition, page) ? MACHINE_MADE : undefined,
  });
  const label = `<meta name="ai-generated" content="true">\n<meta name="human-reviewed" content="${page.isReviewed}">\n`;
  return `<meta property="article:published_time" content="${page.publishedAt}">
<meta property="article:modified_time" content="${page.modifiedAt}">
${isLabelled(edition, page) ? label : ''}${article}${body.faq}`;
}

function dateline(edition: Edition, { page, body, grounding }: ArticleView): string {
  const { words } = edition;
  const isUpdated = edition.date(page.modifiedAt) !== edition.date(page.publishedAt);
  const review = page.isReviewed ? words.reviewed : words.unreviewed;
  const disclosure = [words.machineText, review, ...(isUnsourced(grounding) ? [words.unsourced] : [])].join(' ');
  return `<p class="dateline"><span>${escape(words.published)} ${timeTag(edition, page.publishedAt)}</span>\
${isUpdated ? `<span>${escape(words.updated)} ${timeTag(edition, page.modifiedAt)}</span>` : ''}\
<span>${edition.minutes(body.minutes)}</span></p>
${isLabelled(edition, page) ? `<p class="disclosure">${escape(disclosure)}</p>` : ''}`;
}

function coverFigure({ words }: Edition, cover: Cover, root: string): string {
  const { credit } = cover;
  const caption = credit
    ? `<figcaption>${escape(words.photo)}: <a href="${escape(credit.authorUrl)}">${escape(credit.author)}</a> / \
<a href="${escape(credit.serviceUrl)}">${escape(credit.service)}</a></figcaption>`
    : '';
  return `<figure class="cover">${imageTag(cover, root, cover.alt)}${caption}</figure>\n`;
}

function contents({ words }: Edition, { contents: items }: Body): string {
  if (!items) return '';
  const title = escape(words.contents);
  return `<nav class="contents" aria-label="${title}"><h2>${title}</h2><ol>${items}</ol></nav>\n`;
}

function sources({ words }: Edition, { body, grounding }: ArticleView): string {
  const cited = publicSources(grounding);
  const linked = body.sources.filter(({ address }) => !cited.some((source) => source.address === address));
  const items = each(
    [...cited, ...linked],
    ({ address, title, host }) =>
      `<li><a href="${escape(address)}">${escape(title)}</a> <bdi>${escape(host)}</bdi></li>`,
  );
  return items && `<section class="sources"><h2>${escape(words.sources)}</h2><ol>${items}</ol></section>\n`;
}

export function articlePage(edition: Edition, view: ArticleView): OutputFile {
  const { page, body, related, trail } = view;
  const address = articleAddress(page);
  const root = rootFrom(address);
  const crumbs = breadcrumbs(edition, trail, { name: page.title, address });
  const main = `${crumbs.html}<article class="story">
<header><div data-pagefind-body>${pageHeading(page.title, body.hasStandfirst ? page.description : '')}</div>
${dateline(edition, view)}</header>
${page.cover ? coverFigure(edition, page.cover, root) : ''}${contents(edition, body)}\
<div class="prose" data-pagefind-body>
${view.text.html}</div>
${sources(edition, view)}</article>
${related.length > 0 ? section(edition.words.related, cardList(edition, related, root)) : ''}`;
  return {
    path: fileOf(address),
    role: 'article',
    pageId: page.pageId,
    inserts: { own: insertsOf(body), shared: view.shared },
    uses: [...view.text.uses, ...coversOf([page, ...related])],
    content: layout(edition, {
      address,
      title: page.title,
      description: page.description || page.title,
      type: 'article',
      image: page.cover,
      isDemo: [page, ...related, ...trail].some((shown) => shown.isDemo),
      siblings: view.siblings,
      head: metadata(edition, view) + crumbs.head,
      main,
    }),
  };
}
