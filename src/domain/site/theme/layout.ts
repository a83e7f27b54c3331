import { groupBy } from '@/domain/collections';
import { feedPath, homeAddress, imagePath, plainPageAddress, rootFrom, searchAddress } from '@/domain/site/paths';
import type { Picture, SiteConfig } from '@/domain/site/site';
import type { Edition } from './edition';
import { each, escape } from './html';
import { isAnnounced, type Siblings } from './versions';

export interface PageContent {
  address: string;
  title: string;
  description: string;
  main: string;
  /** More tags for the head. */
  head?: string;
  siblings?: Siblings;
  type?: 'article';
  image?: Picture | null;
  isDemo?: boolean;
  noindex?: boolean;
  /** Set for a page that is served at any address, which therefore cannot link relatively. */
  root?: string;
}

/** The user's head tags stand between these two. */
export const OWN_TAGS = { start: '<!--site settings-->', end: '<!--/site settings-->' };

export function ownTags({ theme }: SiteConfig): string {
  return theme.head && `${OWN_TAGS.start}${theme.head}${OWN_TAGS.end}\n`;
}

const icon = (shapes: string): string => `<svg viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
const LENS = icon('<circle cx="11" cy="11" r="7"/><path d="m16 16 5 5"/>');
const GLOBE = icon('<circle cx="12" cy="12" r="9"/><path d="M3 12h18M12 3c5 5 5 13 0 18-5-5-5-13 0-18"/>');

export function pictureAddress(picture: Picture, root: string): string {
  return picture.hotlink ?? root + imagePath(picture.name);
}

export function imageTag(picture: Picture, root: string, alt: string, more = ''): string {
  const size = picture.width ? ` width="${picture.width}" height="${picture.height}"` : '';
  return `<img src="${escape(pictureAddress(picture, root))}" alt="${escape(alt)}"${size}${more}>`;
}

function resources({ config: { theme, logo }, code }: Edition, root: string): string {
  return `<link rel="stylesheet" href="${escape(root)}style.css">
<link rel="icon" href="${escape(logo ? pictureAddress(logo, root) : `${root}icon.svg`)}">
<link rel="alternate" type="application/atom+xml" title="${escape(theme.name)}" href="${escape(root)}${feedPath(code)}">
`;
}

function head(edition: Edition, page: PageContent, root: string): string {
  const { baseUrl, theme, logo } = edition.config;
  const name = escape(theme.name);
  const title = escape(page.title);
  const description = escape(page.description);
  const url = escape(baseUrl + page.address);
  const image = page.image ?? logo;
  const identity = page.noindex
    ? '<meta name="robots" content="noindex">\n'
    : `<link rel="canonical" href="${url}">\n${(isAnnounced(edition) && page.siblings?.hreflang) || ''}`;
  return `<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${title === name ? name : `${title} · ${name}`}</title>
<meta name="description" content="${description}">
${identity}${edition.once('resources', () => resources(edition, root))}\
<meta property="og:type" content="${page.type ?? 'website'}">
<meta property="og:site_name" content="${name}">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:url" content="${url}">
${image ? `<meta property="og:image" content="${escape(pictureAddress(image, baseUrl))}">\n` : ''}\
<meta name="twitter:card" content="${page.image ? 'summary_large_image' : 'summary'}">
${page.head ?? ''}${ownTags(edition.config)}`;
}

function brand({ words, config, code }: Edition, root: string): string {
  const logo = config.logo ? imageTag(config.logo, root, '') : '';
  return `<div class="masthead"><a class="brand" href="${escape(root)}${homeAddress(code)}">${logo}\
<bdi>${escape(config.theme.name)}</bdi></a>
<a class="tool" href="${escape(root)}${searchAddress(code)}">${LENS}<span>${escape(words.search)}</span></a>`;
}

function switcherOpening({ words, label }: Edition): string {
  return `<details class="languages"><summary title="${escape(words.languages)}">${GLOBE}\
<span>${escape(label)}</span></summary><ul>`;
}

function masthead(edition: Edition, page: PageContent, root: string): string {
  const { words, once } = edition;
  const menu = page.siblings?.menu;
  const switcher = menu ? `${once('switcher', () => switcherOpening(edition))}${menu}</ul></details>` : '';
  return `<header><a class="skip" href="#_main">${escape(words.skip)}</a>\
${page.isDemo ? `<p class="demo">${escape(words.demo)}</p>` : ''}
${once('brand', () => brand(edition, root))}${switcher}</div></header>`;
}

/** A plain page that a language lacks is linked in the source language. */
function footer({ config, code, words }: Edition, root: string): string {
  const links = each([...groupBy(config.plainPages, (page) => page.name).values()], (texts) => {
    const page =
      texts.find(({ language }) => language === code) ??
      texts.find(({ language }) => language === config.sourceLanguage);
    return page ? `<a href="${root}${plainPageAddress(page)}" lang="${page.language}">${escape(page.title)}</a>` : '';
  });
  return `<footer class="colophon"><strong><bdi>${escape(config.theme.name)}</bdi></strong>\
${links}<a href="${root}${feedPath(code)}">${escape(words.feed)}</a></footer>`;
}

export function layout(edition: Edition, page: PageContent): string {
  const root = page.root ?? rootFrom(page.address);
  return `<!doctype html>
<html lang="${edition.tag}" dir="${edition.direction}">
<head>
${head(edition, page, root)}</head>
<body>
${masthead(edition, page, root)}
<main id="_main">
${page.main}
</main>
${edition.once('footer', () => footer(edition, escape(root)))}
</body>
</html>
`;
}
