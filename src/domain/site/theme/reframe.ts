import { isDeepStrictEqual } from 'node:util';
import { decodeXML } from 'entities';
import { onceIn, type SharedHtml, slot } from '@/domain/site/inserts';
import { addressOf, homeAddress } from '@/domain/site/paths';
import type { OutputFile, SiteConfig } from '@/domain/site/site';
import { bylineOf } from './article-page';
import { editionsOf } from './edition';
import { scriptJson } from './html';
import { layout, ownTags } from './layout';

// The site's name, logo, head tags and footer links are on every page, but only in its frame. After such a change, an
// article's content is cut from its live file and put through `layout` again, which needs no query and no Markdown.

function settingsInContent(config: SiteConfig): unknown {
  const { logo: _logo, plainPages: _pages, indexNowKey: _key, theme, ...rest } = config;
  // Words may hold the site's name. Articles do not show the tagline.
  const words = [...editionsOf(config).values()].map((edition) => ({ ...edition.words, tagline: '' }));
  return [rest, theme.labelsMachineText, words];
}

/** Whether an article that stays as it is would differ in its frame alone. */
export function changesOnlyFrame(before: SiteConfig, after: SiteConfig): boolean {
  return isDeepStrictEqual(settingsInContent(before), settingsInContent(after));
}

/** Text is escaped, so up to the user's head tags, and from them to the main element, only the theme writes these. */
const LANDMARKS = {
  canonical: '<link rel="canonical"',
  stylesheet: '<link rel="stylesheet"',
  title: '<meta property="og:title" content="',
  description: '<meta property="og:description" content="',
  image: '<meta property="og:image" content="',
  card: '<meta name="twitter:card" content="summary',
  demo: '<p class="demo">',
  menu: '</summary><ul>',
  menuEnd: '</ul></details>',
  main: '<main id="_main">\n',
  mainEnd: '\n</main>',
};
const MARKS = Object.fromEntries(Object.entries(LANDMARKS).map(([name, text]) => [name, Buffer.from(text)])) as Record<
  keyof typeof LANDMARKS,
  Buffer
>;
const [QUOTE, LINE_END] = Buffer.from('"\n') as unknown as [number, number];

const endOf = (bytes: Buffer, mark: Buffer, from = 0): number => bytes.indexOf(mark, from) + mark.length;
const nextLine = (bytes: Buffer, at: number): number => bytes.indexOf(LINE_END, at) + 1;
const attributeAt = (bytes: Buffer, at: number): string =>
  decodeXML(bytes.toString('utf8', at, bytes.indexOf(QUOTE, at)));
const bylineText = (config: SiteConfig): string => scriptJson(bylineOf(config)).slice(1, -1);

/** Turns an article's file as `before` rendered it into the one that `after` would. */
export function reframer(before: SiteConfig, after: SiteConfig): (path: string, bytes: Buffer) => OutputFile {
  const shared: SharedHtml = { texts: [], bytes: [] };
  const editions = new Map(
    [...editionsOf(after)].map(([code, edition]) => [homeAddress(code), { ...edition, once: onceIn(shared) }]),
  );
  const formerByline = Buffer.from(bylineText(before));
  const formerHeadEnd = Buffer.from(`${ownTags(before)}</head>`);
  const byline = bylineText(after);

  return (path, bytes) => {
    const own: Uint8Array[] = [];
    const keep = (start: number, end: number): string =>
      end > start ? slot(own.push(new Uint8Array(bytes.buffer, bytes.byteOffset + start, end - start)) - 1) : '';
    const alternatesAt = nextLine(bytes, bytes.indexOf(MARKS.canonical));
    const stylesheetAt = bytes.indexOf(MARKS.stylesheet, alternatesAt);
    const titleAt = endOf(bytes, MARKS.title, stylesheetAt);
    const cardAt = endOf(bytes, MARKS.card, titleAt);
    const bylineAt = bytes.indexOf(formerByline, cardAt);
    const headEnd = bytes.indexOf(formerHeadEnd, bylineAt);
    const headerAt = headEnd + formerHeadEnd.length;
    const mainAt = endOf(bytes, MARKS.main, headerAt);
    const header = bytes.subarray(headerAt, mainAt);
    const menuAt = header.indexOf(MARKS.menu);
    const hasCover = bytes[cardAt] !== QUOTE;
    const content = layout(editions.get(path.slice(0, path.indexOf('/') + 1))!, {
      address: addressOf(path),
      type: 'article',
      title: attributeAt(bytes, titleAt),
      description: attributeAt(bytes, endOf(bytes, MARKS.description, titleAt)),
      image: hasCover
        ? { name: '', width: 0, height: 0, hotlink: attributeAt(bytes, endOf(bytes, MARKS.image, titleAt)) }
        : null,
      isDemo: header.includes(MARKS.demo),
      siblings: {
        hreflang: keep(alternatesAt, stylesheetAt),
        menu:
          menuAt < 0 ? '' : keep(headerAt + menuAt + MARKS.menu.length, headerAt + header.lastIndexOf(MARKS.menuEnd)),
      },
      head: keep(nextLine(bytes, cardAt), bylineAt) + byline + keep(bylineAt + formerByline.length, headEnd),
      main: keep(mainAt, bytes.lastIndexOf(MARKS.mainEnd)),
    });
    return { path, role: 'article', content, inserts: { own, shared }, isReframed: true };
  };
}
