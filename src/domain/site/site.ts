import type { LinkTargets } from '@/domain/document/references';
import type { Inserts } from './inserts';
import type { Theme } from './theme/settings';

/** Raise it when the same content would render differently: the next release then renders every page again. */
export const RENDERER_VERSION = 3;

export interface SiteLanguage {
  code: string;
  hreflang: string;
  direction: 'ltr' | 'rtl';
}

export interface PlainPageText {
  name: string;
  language: string;
  slug: string;
  title: string;
  body: string;
}

/** What a release knows besides its pages and categories. */
export interface SiteConfig {
  renderer: number;
  baseUrl: string;
  /** The project has no address of its own, so `baseUrl` is the preview's. */
  isPreviewOnly: boolean;
  timeZone: string;
  sourceLanguage: string;
  /** In publication order. */
  languages: SiteLanguage[];
  theme: Theme;
  logo: Picture | null;
  plainPages: PlainPageText[];
  indexNowKey: string | null;
}

export interface Credit {
  author: string;
  authorUrl: string;
  service: string;
  serviceUrl: string;
}

export interface Picture {
  name: string;
  width: number;
  height: number;
  hotlink?: string | null;
}

export interface Cover extends Picture {
  alt: string;
  credit: Credit | null;
}

/** What lists show of a live page. Times are ISO 8601. */
export interface Card {
  masterId: number;
  language: string;
  slug: string;
  title: string;
  description: string;
  cover: Cover | null;
  isDemo: boolean;
  publishedAt: string;
  modifiedAt: string;
}

export interface LivePage extends Card {
  pageId: number;
  revisionId: number;
  publishedSha256: string;
  formerSlugs: string[];
  /** 0 is none. */
  categoryId: number;
  linkTargets: LinkTargets;
  hasModelText: boolean;
  isReviewed: boolean;
}

export interface LiveCategory {
  id: number;
  /** 0 is none. */
  parentId: number;
  language: string;
  slug: string;
  formerSlugs: string[];
  name: string;
  description: string;
  isDemo: boolean;
}

export interface OutputFile {
  path: string;
  /** A text may have slots for `inserts`; `bytesOf` fills them. */
  content: string | Uint8Array;
  inserts?: Inserts;
  /** Articles and lists are what search engines should index. */
  role: 'article' | 'list' | 'sitemap' | 'other';
  /** References to the articles that it links to, live or not, and to the images that it shows. */
  uses?: string[];
  /** Its content is a live file's, and was verified with that. */
  isReframed?: true;
  /** The page to hold back if the file has a fault. */
  pageId?: number;
}
